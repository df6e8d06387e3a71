/** A class's annotations away from its room: for the reading page, a static build and a PDF. */
import type { Host } from '../host.ts';
import type { ManifestLecture } from '../manifest.ts';
import { asAnnotation } from '../state/annotations.ts';
import type { ClassState } from '../state/class-state.ts';
import { recordsOf } from '../state/follow-edit.ts';
import { matchSlides } from '../state/match-slides.ts';
import { placementsIn } from '../state/placements.ts';
import type { AnswerPolicy } from './answers.ts';
import type { ClassAnnotations, PublicAnnotations } from './types.ts';

/** Those that the class has now, leaving out any that were made after `upTo`. */
export function annotationsOfClass(classState: ClassState, upTo = Infinity): ClassAnnotations {
  const groups = new Map<string, ClassAnnotations['annotated'][number]>();
  for (const row of classState.annotations.all.filter(({ order }) => order <= upTo)) {
    const { kind, slide, questions = [] } = row;
    const group = groups.get(`${kind}/${slide}`) ?? { kind, slide, questions: [], annotations: [] };
    group.annotations.push(asAnnotation(row));
    group.questions = [...new Set([...group.questions, ...questions])];
    group.backdrop = classState.annotations.backdropUnder(row) ?? group.backdrop;
    groups.set(`${kind}/${slide}`, group);
  }
  return { slides: classState.slides, annotated: [...groups.values()] };
}

/**
 * Puts a class's annotations on the lecture as it is today, since an ended class follows no edits. A circle round
 * an option is an answer, so those on a question's slide wait for as long as its answer does.
 */
export function publicAnnotations(
  kept: ClassAnnotations,
  lecture: ManifestLecture,
  activities: Host['activities'],
  policy: AnswerPolicy,
): PublicAnnotations {
  const matches = matchSlides(kept.slides, recordsOf(lecture, placementsIn(lecture, activities)));
  const presentRecords = new Map([...matches].map(([then, now]) => [then.id, now]));
  const waiting = new Set(policy.withheld());
  const shown: PublicAnnotations = { annotated: [], withheld: [] };
  for (const { kind, slide: idThen, questions, annotations, backdrop } of kept.annotated) {
    const record = presentRecords.get(idThen);
    const slide = lecture.slides.find(({ id }) => id === record?.id);
    if (!slide) continue;
    const mustWait =
      slide.widgets.some(({ id }) => waiting.has(id)) || !questions.every((name) => policy.mayGiveAway(name));
    if (mustWait) {
      shown.withheld.push(slide.id);
      continue;
    }
    const tallies = backdrop?.body === record?.body ? (backdrop?.views ?? []) : [];
    const views = slide.widgets.flatMap(({ id }, index) => (tallies[index] ? [[id, tallies[index]]] : []));
    shown.annotated.push({
      kind,
      slide: slide.id,
      annotations,
      views: views.length > 0 ? Object.fromEntries(views) : undefined,
    });
  }
  return shown;
}
