import type { AnyActivity } from '../activity.ts';
import { digestOf } from '../digest.ts';
import { lookUp, type Host } from '../host.ts';
import type { ManifestLecture, ManifestSlide, PlacedWidget } from '../manifest.ts';

/** An activity as the lecture places it today. */
export interface Placement {
  id: string;
  kind: string;
  title: string;
  /** The words on its slide, apart from the title. */
  prompt: string;
  rules: AnyActivity;
  /** Public and secret together. */
  settings: unknown;
  /** Nothing for a standing activity or a popup. */
  slide?: string;
  /** A digest of what it asks. The title is left out, so that a slide can be retitled. It depends on secrets. */
  asked: string;
  /** A digest of what students can see of that. It is safe to send to them. */
  wording: string;
  /** Set if it has an answer to reveal. Names the question across classes, which its id cannot: ids shift. */
  question?: string;
}

type Widget = Pick<PlacedWidget, 'id' | 'kind' | 'settings'>;

export function takesAnswers(rules: AnyActivity): boolean {
  return Object.values(rules.actions).some(({ by }) => by !== 'presenter');
}

export function askedSettings(rules: AnyActivity, settings: unknown): unknown {
  return rules.asks ? rules.asks(settings) : settings;
}

/** A slide's words and pictures, apart from its title. */
export function bodyOf({ prompt, html }: ManifestSlide): unknown {
  return [prompt, html.match(/ src="[^"]*"/g)];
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
  const askedOn = takesAnswers(rules) ? slide : undefined;
  const body = askedOn && bodyOf(askedOn);
  const asked = digestOf([kind, body, askedSettings(rules, settings)]);
  return {
    id,
    kind,
    title,
    prompt: askedOn?.prompt ?? '',
    rules,
    settings,
    slide: slide?.id,
    asked,
    wording: digestOf([kind, body, slide && widget.settings]),
    question: rules.revealed && digestOf([title, asked]),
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
