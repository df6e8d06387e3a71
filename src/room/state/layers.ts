/** A layer is an activity that every class has, and that is drawn over whichever slide is showing. */
import type { Viewer } from '../activity.ts';
import type { Stage } from '../protocol/payloads.ts';
import type { ActivityInstance } from './activity-instance.ts';
import type { ClassState } from './class-state.ts';

export function layersOf({ lecture, instances }: ClassState): ActivityInstance[] {
  return (lecture.layers ?? []).flatMap(({ id }) => instances.get(id) ?? []);
}

function hasView(instance: ActivityInstance, viewer: Viewer): boolean {
  try {
    return instance.rules.views[viewer](instance.context()) !== null;
  } catch (error) {
    // This is part of the class's position, which a faulty view must not hold up.
    console.error(`A view of ${instance.id} failed.`, error);
    return false;
  }
}

/** The layers that have something for this viewer. A page loads no other layer's code. */
export function layersInUse(classState: ClassState, viewer: Viewer): Stage['layers'] {
  const { annotations, position } = classState;
  const inUse = layersOf(classState).flatMap((instance) => {
    const slides = annotations.slidesOf(instance.id);
    const known = viewer === 'student' ? slides.filter((id) => position.seen.has(id)) : slides;
    return known.length > 0 || hasView(instance, viewer) ? [[instance.placement.kind, known] as const] : [];
  });
  return inUse.length > 0 ? Object.fromEntries(inUse) : undefined;
}
