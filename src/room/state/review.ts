import type { AnyActivity, Mark } from '../activity.ts';
import type { ManifestSlide } from '../manifest.ts';
import type { Review, ReviewedAnswer, SlideRef } from '../protocol/payloads.ts';
import type { Sender } from './actions.ts';
import type { ClassState } from './class-state.ts';
import { reportContextOf, revealedIn } from './marks.ts';
import { stillAsks, type Placement } from './placements.ts';
import type { StoredRound } from './round.ts';

/** A reveal asks for everyone's review at once, and a round is marked as a whole. */
const cachedMarks = new WeakMap<StoredRound, { inputs: unknown[]; marks: Map<string, Mark> | undefined }>();

export const isReviewed = ({ marks, revealed }: AnyActivity): boolean => Boolean(marks && revealed);

const refOf = ({ id, title, titleHtml, digest }: ManifestSlide): SlideRef => ({
  id,
  title,
  titleHtml,
  digest,
});

function markOf(
  rules: AnyActivity,
  round: StoredRound,
  rounds: StoredRound[],
  person: string,
): Mark | undefined {
  const inputs = [rounds.at(-1)?.state, rounds.at(-1)?.row.removals, round.revision];
  let cached = cachedMarks.get(round);
  if (!cached?.inputs.every((input, index) => input === inputs[index])) {
    cached = { inputs, marks: rules.marks?.(reportContextOf(round, rounds)) };
    cachedMarks.set(round, cached);
  }
  return cached?.marks?.get(person);
}

function answerTo(classState: ClassState, placement: Placement, person: string): ReviewedAnswer | undefined {
  const { id, title, rules } = placement;
  const rounds = classState.rounds.get(id) ?? [];
  const round = rounds.findLast(({ people }) => people.has(person));
  if (!round || !stillAsks(placement, round.row)) return undefined;

  const slide = classState.lecture.slides.find((each) => each.id === placement.slide);
  const where = slide
    ? { slide: refOf(slide), place: slide.widgets.findIndex((each) => each.id === id) }
    : {};
  if (!revealedIn(round, rounds)) return { id, title, ...where, unmarked: round.people.get(person) };
  const mark = markOf(rules, round, rounds, person);
  return mark && { id, title, ...where, ...mark };
}

/** What one student should look at again. It has a verdict only where the class has seen the answer. */
export function reviewOf(classState: ClassState, { id, alias = id }: Pick<Sender, 'id' | 'alias'>): Review {
  const { placements, lecture, students } = classState;
  const questions = [...placements.values()].filter(({ rules }) => isReviewed(rules));
  const lost = students.byId.get(alias)?.lost ?? [];
  return {
    answers: questions.flatMap((placement) => answerTo(classState, placement, id) ?? []),
    lost: lost.flatMap((slide) => lecture.slides.find((each) => each.id === slide) ?? []).map(refOf),
  };
}
