import { openSolo } from '../../client/solo.ts';
import type { AnyActivity } from '../../room/activity.ts';
import type { ManifestLecture } from '../../room/manifest.ts';

/** The same lecture must measure the same at every run. */
const random = (): number => 0.5;

/**
 * By widget id, what the projector is sent when a question has been revealed. A simulated student answers at each
 * step, since a discussion's two rounds take more room than one.
 */
export async function revealedViews(
  lecture: ManifestLecture,
  activities: Record<string, AnyActivity>,
): Promise<Record<string, unknown>> {
  const room = openSolo(lecture, activities);
  const [deck, student] = [room.join('deck'), room.join('student')];
  const views: Record<string, unknown> = {};
  for (const slide of lecture.slides) {
    const questions = slide.widgets.filter(({ kind }) => activities[kind]?.revealed);
    for (let step = 0; step <= slide.steps; step++) {
      await deck.command({ name: 'goto', slide: slide.id, step });
      for (const { id, kind, settings } of questions) {
        const { view, own } = student.activity(id).value ?? {};
        const next = view !== undefined && activities[kind]?.rehearse?.({ settings, view, own, random });
        if (next) await student.act(id, next.action, next.input);
        views[id] = deck.activity(id).value?.view;
      }
    }
  }
  deck.close();
  student.close();
  return views;
}
