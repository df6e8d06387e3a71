import type { ActivityInstance } from './activity-instance.ts';
import type { ClassState } from './class-state.ts';
import { takesAnswers } from './placements.ts';

/** What a slide's widgets showed as it was annotated. Without it, a ring round one bar of a tally would be round nothing. */
export interface Backdrop {
  /** The slide's digest, as in `SlideRecord`. The views fit no other. */
  body: string;
  /** The screen's view of each of its widgets, in their order, or null. */
  views: unknown[];
}

export function isScreenPublic({ rules }: ActivityInstance): boolean {
  return rules.publicScreen ?? rules.views.screen === rules.views.student;
}

/** It may be published, so it has only tallies, and nothing that students wrote. */
function tallyOf(instance: ActivityInstance | undefined): unknown {
  if (!instance || !isScreenPublic(instance) || !takesAnswers(instance.rules) || instance.rules.item)
    return null;
  try {
    return instance.rules.views.screen(instance.context());
  } catch {
    // The channel that sends this view reports its fault.
    return null;
  }
}

export function backdropOf({ lecture, slides, instances }: ClassState, slide: string): Backdrop | undefined {
  const widgets = lecture.slides.find(({ id }) => id === slide)?.widgets ?? [];
  const views = widgets.map(({ id }) => tallyOf(instances.get(id)));
  const body = slides.find(({ id }) => id === slide)?.body;
  return body && views.some((view) => view !== null) ? { body, views } : undefined;
}
