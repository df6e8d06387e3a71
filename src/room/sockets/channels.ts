import { emptyContext } from '../activity.ts';
import type { ClassInfo, Projected } from '../protocol/payloads.ts';
import { assistantViewOf, presenterViewOf } from './presenter-view.ts';
import type { ClassState } from '../state/class-state.ts';
import type { ManifestSlide } from '../manifest.ts';
import { isScreenPublic } from '../state/backdrop.ts';
import { layersInUse } from '../state/layers.ts';
import { PRESENTER_NAME } from '../state/names.ts';
import { reviewOf } from '../state/review.ts';
import type { Channel } from '../state/changes.ts';
import type { Client, RoomViewer } from './client.ts';
import { encode, type RoundId, type ServerMessage } from '../protocol/messages.ts';
import type { ActivityInstance } from '../state/activity-instance.ts';

export const activityOf = (channel: string): string | undefined => /^activity:(.*)/s.exec(channel)?.[1];

const ALWAYS: Record<RoomViewer, Channel[]> = {
  student: ['class', 'slide', 'stage', 'removals', 'count'],
  screen: ['class', 'covered', 'stage', 'removals', 'count', 'people'],
  presenter: ['class', 'covered', 'stage', 'removals', 'count', 'people', 'desk'],
  assistant: ['class', 'removals', 'count', 'desk'],
};

/** The channels that are sent to a viewer without their asking. */
export function pushedTo(classState: ClassState, viewer: RoomViewer): Channel[] {
  if (viewer === 'assistant') return ALWAYS.assistant;
  return [...classState.position.onStage.map(({ id }): Channel => `activity:${id}`), ...ALWAYS[viewer]];
}

/** A channel's message for one kind of viewer. This is the one place where shared state leaves the room. */
export function channelMessage(
  classState: ClassState,
  viewer: RoomViewer,
  channel: Channel,
  warnings: () => string[],
): ServerMessage | undefined {
  const { position, students, lecture } = classState;
  switch (channel) {
    case 'class':
      return { type: 'class', info: infoFor(classState, viewer) };
    case 'stage':
      return {
        type: 'stage',
        stage: {
          ...position.stage(),
          layers: viewer === 'assistant' ? undefined : layersInUse(classState, viewer),
        },
      };
    case 'slide':
      return position.slide && slideMessage(position.slide);
    case 'seen':
      return {
        type: 'seen',
        slides: lecture.slides.map(({ id }) => id).filter((id) => position.seen.has(id)),
      };
    case 'covered':
      return { type: 'covered', covered: position.covered() };
    case 'removals':
      return removalsMessage(classState);
    case 'count':
      return { type: 'count', count: students.here.size };
    case 'people':
      return { type: 'names', names: students.sample() };
    case 'desk':
      if (viewer === 'assistant') return { type: 'desk', desk: assistantViewOf(classState) };
      return { type: 'desk', desk: presenterViewOf(classState, warnings()) };
  }
  const slide =
    channel.startsWith('projected:') && lecture.slides.find(({ id }) => channel === `projected:${id}`);
  if (slide) return { type: 'projected', projected: projectedOf(classState, slide) };
  const instance = classState.instances.get(activityOf(channel) ?? '');
  if (!instance) return undefined;
  const view: unknown = instance.rules.views[viewer === 'assistant' ? 'presenter' : viewer](
    instance.context(),
  );
  const { removals } = instance.current.row;
  const asking = (viewer === 'student' && instance.rules.asking?.(instance.context())) || undefined;
  return { type: 'view', ...roundIdOf(instance), view, blank: instance.own(), removals, asking };
}

function projectedOf({ instances, lecture }: ClassState, { id, widgets, section }: ManifestSlide): Projected {
  const views: Projected['views'] = {};
  for (const instance of widgets.flatMap((widget) => instances.get(widget.id) ?? [])) {
    const { rules, settings } = instance;
    views[instance.id] = rules.views.screen(
      isScreenPublic(instance) ? instance.context() : emptyContext(rules, settings),
    );
  }
  const early = lecture.emptyDeck && section ? { deck: lecture.emptyDeck, section, widgets } : undefined;
  return { slide: id, views, early };
}

function roundIdOf({ id, current, placement }: ActivityInstance): RoundId {
  return { activity: id, round: current.round, wording: placement.wording };
}

function removalsMessage({ instances }: ClassState): ServerMessage | undefined {
  const counts = [...instances.values()].flatMap(({ id, current: { row } }) =>
    row.removals ? [[id, row.removals]] : [],
  );
  return counts.length > 0 ? { type: 'removals', removals: Object.fromEntries(counts) } : undefined;
}

/** Names each field, so that the notes cannot come along. */
export function slideMessage(slide: ManifestSlide): ServerMessage {
  const { id, title, titleHtml, digest, html, look, steps, widgets } = slide;
  return { type: 'slide', slide: { id, title, titleHtml, digest, html, look, steps, widgets } };
}

export function ownMessage(instance: ActivityInstance, person: string): ServerMessage | undefined {
  if (!instance.current.parts.has(person)) return undefined;
  return { type: 'own', ...roundIdOf(instance), own: instance.own(person) };
}

export function meMessage({ students, host, row }: ClassState, client: Client): ServerMessage {
  const { id, role, alias = id } = client;
  const student = students.byId.get(id);
  const ticketed = role === 'presenter' ? role : 'student';
  const me = {
    id,
    role,
    name:
      student?.name ?? (role === 'presenter' ? PRESENTER_NAME : role === 'screen' ? 'Screen' : 'Assistant'),
    heldName: student?.chosen?.status === 'held' ? student.chosen.text : undefined,
    lostOn: students.byId.get(alias)?.lost?.at(-1),
    recorded: student?.enrolled && {
      as: student.enrolled.name || student.enrolled.id,
      alias: students.nameOf(alias),
    },
    ticket: role === 'assistant' ? '' : host.keys.ticket(row.id, { id, role: ticketed }),
  };
  return { type: 'me', me };
}

export function reviewMessage(classState: ClassState, client: Client): ServerMessage | undefined {
  if (client.role !== 'student' || classState.host.solo) return undefined;
  return { type: 'review', review: reviewOf(classState, client) };
}

/** Views are a course's own code. One that throws costs its widget an update, and the class nothing. */
export function tryEncode(make: () => ServerMessage | undefined): string | undefined {
  try {
    const message = make();
    return message && encode(message);
  } catch (error) {
    console.error('An activity’s view failed.', error);
    return undefined;
  }
}

function infoFor({ row, lecture, host, roster }: ClassState, viewer: RoomViewer): ClassInfo {
  const { id, startedAt, code, clearedAt, locked = false } = row;
  const info = {
    id,
    lecture: lecture.id,
    title: lecture.title,
    titleHtml: lecture.titleHtml,
    startedAt,
    revision: lecture.revision,
    rehearsal: host.rehearsal ?? false,
  };
  if (viewer === 'student' || viewer === 'assistant')
    return { ...info, pageData: lecture.pageData?.[viewer] };
  const origins = host.origins ?? [];
  const picked = origins.find((one) => one === row.origin);
  const listed = roster.size > 0 ? { size: roster.size, only: row.rosterOnly ?? false } : undefined;
  return { ...info, joining: { code, locked, origins, picked, clearedAt, roster: listed } };
}
