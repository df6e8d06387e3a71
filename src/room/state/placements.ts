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
  /** The names of the slide's pictures. */
  pictures?: string[];
  /** A digest of each of its listings. */
  listings?: string[];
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

type Body = Pick<Placement, 'prompt' | 'pictures' | 'listings'>;

export function bodyOf({ prompt, html }: ManifestSlide): Body {
  return {
    prompt: prompt || undefined,
    // Without their folders, which differ with the site's base.
    pictures: html.match(/(?<= src=")[^"]+/g)?.map((address) => address.slice(address.lastIndexOf('/') + 1)),
    listings: html
      .match(/<pre[ >][^]*?<\/pre>/g)
      ?.map((listing) => digestOf(listing.replace(/<[^>]*>/g, ''))),
  };
}

/** A listing is one part, since a line that is added to code changes what it does. */
function partsOf({ prompt, pictures = [], listings = [] }: Body): string[] {
  return [...(prompt?.split('\n') ?? []), ...pictures, ...listings];
}

/** Whether all of `wanted` is among `parts`, in the same order. */
function holdsInOrder(parts: string[], wanted: string[]): boolean {
  let found = 0;
  for (const part of parts) if (part === wanted[found]) found += 1;
  return found >= wanted.length;
}

/** Whether what a round asked is all still there. Lines and pictures may have been added, as a hint would be. */
export function stillAsks(now: Body & { asked: string }, round: Body & { asked: string }): boolean {
  return now.asked === round.asked && holdsInOrder(partsOf(now), partsOf(round));
}

type QuestionName = [asked: string, title: string, ...parts: string[]];

function questionName(title: string, body: Body, asked: string): string {
  return JSON.stringify([asked, title, ...partsOf(body).map(digestOf)] satisfies QuestionName);
}

export const readName = (name: string): QuestionName => JSON.parse(name) as QuestionName;

/** A heading that is a question, or is all that the slide says, may only have gained words. */
function isSameQuestion(name: string, recorded: string): boolean {
  const [asked, title, ...parts] = readName(name);
  const [askedThen, titleThen, ...partsThen] = readName(recorded);
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const headingAsks = partsThen.length === 0 || /[?？؟]$/.test(titleThen);
  const keepsHeading = !headingAsks || holdsInOrder(wordsOf(title), wordsOf(titleThen));
  return asked === askedThen && keepsHeading && holdsInOrder(parts, partsThen);
}

/** The name that a question has among `names` today, if it is there, perhaps retitled or added to. */
export function presentName(recorded: string, names: string[]): string | undefined {
  if (names.includes(recorded)) return recorded;
  const [match, ...others] = names.filter((name) => isSameQuestion(name, recorded));
  return others.length === 0 ? match : undefined;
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
    question: rules.revealed && questionName(title, body, asked),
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
  for (const widget of [...lecture.standing, ...(lecture.layers ?? [])]) {
    const name = widget.kind.replace(/^./, (first) => first.toUpperCase());
    add(widget, placements.get(widget.id)?.title ?? name);
  }
  return placements;
}
