/** Who answered what, for the report, for credit and for each student's own review. */
import type { AnyActivity, Mark, ReportContext } from '../activity.ts';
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

/** Each student's last answer in the rounds that this one carries on from, if anyone gave one. */
export function marksBefore(
  stored: StoredRound,
  rounds: readonly StoredRound[],
  rules: AnyActivity,
): Map<string, Mark> | undefined {
  const upToThis = rounds.slice(0, rounds.indexOf(stored) + 1);
  const start = upToThis.findLastIndex(({ row }) => !row.continues);
  const marks = upToThis
    .slice(start, -1)
    .flatMap((round) => [...(rules.marks?.(reportContextOf(round, rounds)) ?? [])]);
  return marks.length > 0 ? new Map(marks) : undefined;
}

/** Nothing if the question has no right answer. Whoever did not answer again keeps their mark from `before`. */
export function scoreOf(marks: Map<string, Mark>, before: Map<string, Mark> | undefined): Score | undefined {
  const marked = [...new Map([...(before ?? []), ...marks])].filter(([, { right }]) => right !== undefined);
  if (marked.length === 0) return undefined;
  const score = { answered: marked.length, right: marked.filter(([, { right }]) => right).length };
  if (!before) return score;
  const turned = (to: boolean): number =>
    marked.filter(([person, { right }]) => right === to && before.get(person)?.right === !to).length;
  return { ...score, turned: { right: turned(true), wrong: turned(false) } };
}
