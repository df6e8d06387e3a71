import type { AnyActivity } from '../activity.ts';
import { digestOf } from '../digest.ts';
import { lookUp, type Host } from '../host.ts';
import type { ManifestLecture, ManifestSlide, PlacedWidget } from '../manifest.ts';

/** An activity as the lecture places it today. */
export interface Placement {
  id: string;
  kind: string;
  title: string;
  /** The words on its slide, apart from the title, which may be changed freely. */
  prompt?: string;
  /** The addresses of the slide's pictures. */
  pictures?: string[];
  rules: AnyActivity;
  /** Public and secret together. */
  settings: unknown;
  /** Nothing for a standing activity or a popup. */
  slide?: string;
  /** A digest of its kind and the settings that it asks. It depends on secrets. */
  asked: string;
  /** A digest of all that students can see of it. It is safe to send to them. */
  wording: string;
  /** Set if it has an answer to reveal. Names the question across classes, which its id cannot: ids shift. */
  question?: string;
}

type Widget = Pick<PlacedWidget, 'id' | 'kind' | 'settings'>;

export function takesAnswers(rules: AnyActivity): boolean {
  return Object.values(rules.actions).some(({ by }) => by !== 'presenter');
}

export function digestAsked(kind: string, rules: AnyActivity | undefined, settings: unknown): string {
  return digestOf([kind, rules?.asks ? rules.asks(settings) : settings]);
}

type Body = Pick<Placement, 'prompt' | 'pictures'>;

export function bodyOf({ prompt, html }: ManifestSlide): Body {
  return { prompt: prompt || undefined, pictures: html.match(/(?<= src=")[^"]+/g) ?? undefined };
}

/** Whether what a round asked is all still there. Lines and pictures may have been added, as a hint would be. */
export function stillAsks(now: Body & { asked: string }, round: Body & { asked: string }): boolean {
  const partsOf = ({ prompt, pictures = [] }: Body): string[] => [
    ...(prompt?.split('\n') ?? []),
    ...pictures,
  ];
  const parts = new Set(partsOf(now));
  return now.asked === round.asked && partsOf(round).every((part) => parts.has(part));
}

export function place(
  widget: Widget,
  rules: AnyActivity,
  where: { title: string; slide?: ManifestSlide; secrets?: Record<string, unknown> },
): Placement {
  const { id, kind } = widget;
  const { title, slide, secrets } = where;
  // A page that runs solo may lack the secrets, and then the settings cannot pass their schema.
  const given = { ...widget.settings, ...secrets };
  const settings: unknown = rules.settings.safeParse(given).data ?? given;
  const body = slide && takesAnswers(rules) ? bodyOf(slide) : {};
  const asked = digestAsked(kind, rules, settings);
  return {
    id,
    kind,
    title,
    ...body,
    rules,
    settings,
    slide: slide?.id,
    asked,
    wording: digestOf([kind, body, slide && widget.settings]),
    question: rules.revealed && digestOf([title, body, asked]),
  };
}

/** Every activity of a lecture by its id, in the lecture's order. */
export function placementsIn(
  lecture: ManifestLecture,
  activities: Host['activities'],
): Map<string, Placement> {
  const placements = new Map<string, Placement>();
  function add(widget: Widget, title: string, slide?: ManifestSlide): void {
    const rules = lookUp(activities, widget.kind);
    const secrets = lookUp(lecture.secrets, widget.id);
    if (rules) placements.set(widget.id, place(widget, rules, { title, slide, secrets }));
  }

  for (const slide of lecture.slides) {
    for (const widget of slide.widgets) add(widget, slide.title, slide);
  }
  // A standing activity belongs to no slide, even if one shows it.
  for (const widget of lecture.standing) {
    const name = widget.id.replace(/^./, (first) => first.toUpperCase());
    add(widget, placements.get(widget.id)?.title ?? name);
  }
  return placements;
}
