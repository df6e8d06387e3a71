import type { ResultRow } from '../../../room/activity.ts';
import type { RoundResult, Score } from '../../../room/api/types.ts';

export type Scored = RoundResult & { score: Score };

/** With this share of the class right, a question needs no more teaching. */
const UNDERSTOOD = 0.7;

export const shareRight = ({ score }: Scored): number => score.right / score.answered;

const isScored = (result: RoundResult | undefined): result is Scored => result?.score !== undefined;

/** Each round that followed a discussion, after the round before it. */
export function discussions(results: RoundResult[]): [before: Scored, after: Scored][] {
  return results.flatMap((after, index): [Scored, Scored][] => {
    const before = results[index - 1];
    const isPair = isScored(before) && isScored(after) && before.activity === after.activity;
    return isPair && after.score.turned ? [[before, after]] : [];
  });
}

/** The questions that too many still had wrong in their last round, worst first. */
export function missed(results: RoundResult[]): Scored[] {
  const lastRounds = new Map(results.filter(isScored).map((result) => [result.activity, result]));
  return [...lastRounds.values()]
    .filter((result) => shareRight(result) < UNDERSTOOD)
    .sort((a, b) => shareRight(a) - shareRight(b));
}

export function commonestMistake({ rows }: RoundResult): ResultRow | undefined {
  const mistakes = rows.filter(({ correct, count, isRest }) => correct === false && count > 0 && !isRest);
  return mistakes.sort((a, b) => b.count - a.count)[0];
}
