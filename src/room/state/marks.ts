/** Who answered what, for the report, for credit and for each student's own review. */
import type { Mark, ReportContext } from '../activity.ts';
import type { Score } from '../api/types.ts';
import { contextOf, earlierThan } from './activity-instance.ts';
import { stillAsks } from './placements.ts';
import type { StoredRound } from './round.ts';

/** What an activity's `results` and `marks` rules are given for one of its rounds. */
export function reportContextOf(
  stored: StoredRound,
  rounds: readonly StoredRound[],
): ReportContext<unknown, Record<string, unknown>, unknown, unknown> {
  const after = rounds.filter(({ round }) => round > stored.round);
  const freshStart = after.findIndex(({ row }) => !row.continues);
  const later = freshStart < 0 ? after : after.slice(0, freshStart);
  return { ...contextOf(stored, stored.row.settings, earlierThan(stored, rounds)), later };
}

/** The last round in which the class saw the answer to this one. The first round of a discussion is revealed with the second. */
export function revealedIn(asked: StoredRound, rounds: readonly StoredRound[]): StoredRound | undefined {
  return rounds.findLast(({ row }) => row.round >= asked.round && row.revealed && stillAsks(row, asked.row));
}

/** Nothing if the question has no right answer. `before` is the round that this one carries on from. */
export function scoreOf(marks: Map<string, Mark>, before: Map<string, Mark> | undefined): Score | undefined {
  const marked = [...marks].filter(([, { right }]) => right !== undefined);
  if (marked.length === 0) return undefined;
  const score = { answered: marked.length, right: marked.filter(([, { right }]) => right).length };
  if (!before) return score;
  const turned = (to: boolean): number =>
    marked.filter(([person, { right }]) => right === to && before.get(person)?.right === !to).length;
  return { ...score, turned: { right: turned(true), wrong: turned(false) } };
}
