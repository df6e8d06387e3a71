/** Who answered what, for the report, for credit and for each student's own review. */
import type { AnyActivity, Mark, ReportContext } from '../activity.ts';
import type { Score } from '../api/types.ts';
import { contextOf, earlierThan } from './activity-instance.ts';
import { stillAsks } from './placements.ts';
import type { RoundRow, StoredRound } from './round.ts';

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

type Seen = Pick<RoundRow, 'title' | 'wording'>;

/** If students saw the same both times, at most the right answer has been corrected. */
export function looksAlike(one: Seen, other: Seen): boolean {
  return one.wording !== undefined && one.wording === other.wording && one.title === other.title;
}

/** Each student's last answer in the earlier rounds of this question. */
export function marksBefore(
  stored: StoredRound,
  rounds: readonly StoredRound[],
  rules: AnyActivity,
): Map<string, Mark> {
  const earlier = rounds.slice(0, rounds.indexOf(stored));
  const start = earlier.findLastIndex((round) => !stillAsks(stored.row, round.row)) + 1;
  const answered = earlier.slice(start).filter(({ participants }) => participants.size > 0);
  return new Map(answered.flatMap((round) => [...(rules.marks?.(reportContextOf(round, rounds)) ?? [])]));
}

/** Nothing if the question has no right answer. Whoever did not answer again keeps their mark from `before`. */
export function scoreOf(
  marks: Map<string, Mark>,
  before: Map<string, Mark>,
  isDiscussed: boolean,
): Score | undefined {
  const marked = [...new Map([...before, ...marks])].filter(([, { right }]) => right !== undefined);
  if (marked.length === 0) return undefined;
  const score = { answered: marked.length, right: marked.filter(([, { right }]) => right).length };
  if (!isDiscussed || before.size === 0) return score;
  const turned = (to: boolean): number =>
    marked.filter(([person, { right }]) => right === to && before.get(person)?.right === !to).length;
  return { ...score, turned: { right: turned(true), wrong: turned(false) } };
}
