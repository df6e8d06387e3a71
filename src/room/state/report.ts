import type { AnyActivity, Mark } from '../activity.ts';
import type { PublishedResult, Report } from '../api/types.ts';
import { lookUp } from '../host.ts';
import type { ClassState } from './class-state.ts';
import { looksAlike, marksBefore, reportContextOf, revealedIn, scoreOf } from './marks.ts';
import { withWordsOf } from './result-rows.ts';
import { roundKey, type StoredRound } from './round.ts';
import { readSnapshot, snapshotEdits, type Snapshot, type StoredResult } from './snapshot.ts';

export type ClassResults = Pick<
  Report,
  'joined' | 'signedIn' | 'attendance' | 'results' | 'lost' | 'missing' | 'annotated'
>;

export function resultsOfClass(classState: ClassState): ClassResults {
  const { students } = classState;
  const { snapshot, missing } = currentResults(classState);
  const results = snapshot.results.map(({ marks, ...result }) => result);
  const annotated = new Set(classState.annotations.all.map(({ slide }) => slide)).size || undefined;
  const signedIn = students.byRosterId.size || undefined;
  const { joined, attendance } = students;
  const all = { joined, signedIn, attendance, results, lost: snapshot.lost, annotated };
  return missing.length > 0 ? { ...all, missing } : all;
}

/** Stores the results as they stand, so that they outlast the rules that work them out. */
export function takeSnapshot(classState: ClassState): void {
  const edits = snapshotEdits(currentResults(classState).snapshot, classState.snapshot);
  classState.snapshot = classState.writes.apply(classState.snapshot, edits);
}

/** An ended class may lack final results. Reading one that is under way writes nothing, and so works on a full disk. */
export function settleIfEnded(classState: ClassState): void {
  if (classState.over) takeSnapshot(classState);
}

/** Tallies whose answers the class was shown, and of what students wrote only the chosen items. */
export function publishable(classState: ClassState, chosenItems: readonly string[]): PublishedResult[] {
  const chosen = new Set(chosenItems);
  return resultsOfClass(classState).results.flatMap(({ score, ...result }) => {
    const rounds = classState.rounds.get(result.activity) ?? [];
    const own = rounds.find(({ round }) => round === result.round);
    const hasAnswer =
      own?.row.question !== undefined || result.rows.some(({ correct }) => correct !== undefined);
    const revealed = own && revealedIn(own, rounds);
    if (hasAnswer && !revealed) return [];
    const rows = withWordsOf(result.rows, (items) => items.some((id) => chosen.has(id)));
    return rows.length > 0 ? [{ ...result, rows, question: revealed?.row.question }] : [];
  });
}

/** The questions that the class has answered and then seen revealed, in their latest rounds. */
export function revealedQuestions({ rounds, over }: ClassState): string[] {
  return [...rounds.values()].flatMap((all) => {
    // While the class goes on, a question that has been reset is being asked again.
    const counted = over ? all : all.slice(-1);
    return counted.flatMap(({ row }) => (row.revealed && row.question ? [row.question] : []));
  });
}

export function itemsOnShow({ rounds }: ClassState, ids: string[]): string[] {
  const all = [...rounds.values()].flat();
  return ids.filter((id) => all.some(({ items }) => items.has(id)));
}

/** `missing` names the kinds of activity that have rounds which nothing can report. */
export function currentResults(classState: ClassState): { snapshot: Snapshot; missing: string[] } {
  const last = readSnapshot(classState.snapshot);
  if (last?.final) return { snapshot: last, missing: [] };

  const lastResults = new Map(last?.results.map((result) => [roundKey(result), result]));
  const results: StoredResult[] = [];
  const [kinds, missing] = [new Set(last?.kinds), new Set<string>()];
  for (const round of roundsInOrder(classState)) {
    const { kind } = round.row;
    const computed = resultOf(classState, round);
    const result = computed === 'unknown' ? lastResults.get(roundKey(round.row)) : computed;
    if (result) results.push(result);
    if (computed !== 'unknown') kinds.add(kind);
    else if (!result && round.participants.size > 0 && !kinds.has(kind)) missing.add(kind);
  }
  const final = classState.row.ended === true && missing.size === 0;
  return {
    snapshot: { results, lost: lostSlides(classState, last), kinds: [...kinds], final },
    missing: [...missing],
  };
}

/** The rounds that were acted on, in the lecture's order. Those that are not in it come last. */
function roundsInOrder({ lecture, rounds }: ClassState): StoredRound[] {
  const placed = [...lecture.slides.flatMap(({ widgets }) => widgets), ...lecture.standing];
  const activities = new Set([...placed.map(({ id }) => id), ...rounds.keys()]);
  return [...activities]
    .flatMap((id) => rounds.get(id) ?? [])
    .filter(({ row }) => row.settings !== undefined);
}

/** Nothing if the round has nothing to report, and `unknown` if the course has no rules that can read it. */
function resultOf(classState: ClassState, stored: StoredRound): StoredResult | 'unknown' | undefined {
  const { host, rounds } = classState;
  const { activity, kind, title, prompt, round } = stored.row;
  const rules = lookUp(host.activities, kind);
  if (!rules) return 'unknown';
  if (!rules.results) return undefined;
  try {
    const context = reportContextOf(stored, rounds.get(activity) ?? []);
    const rows = rules.results(context);
    const participants = rules.participants?.(context) ?? stored.participants.size;
    const asksStudents = rules.mine !== undefined || rules.item !== undefined;
    const isEmpty = asksStudents ? rows.every(({ count }) => count === 0) : rows.length === 0;
    return isEmpty && participants === 0
      ? undefined
      : { activity, kind, title, prompt, round, participants, rows, ...marksIn(classState, rules, stored) };
  } catch (error) {
    console.error(`Round ${round} of ${activity} does not fit the activity's present rules.`, error);
    return 'unknown';
  }
}

function marksIn(
  { rounds, students, placements }: ClassState,
  rules: AnyActivity,
  stored: StoredRound,
): Pick<StoredResult, 'score' | 'marks'> {
  const all = rounds.get(stored.row.activity) ?? [];
  const context = reportContextOf(stored, all);
  const marks = rules.marks?.(context);
  if (!marks) return {};
  const score = scoreOf(marks, marksBefore(stored, all, rules), stored.row.continues === true);
  // Credit goes by the right answer as it was last corrected.
  const versions = [...all.map(({ row }) => row), placements.get(stored.row.activity) ?? stored.row];
  const { asked, settings } = versions.findLast((each) => looksAlike(each, stored.row)) ?? stored.row;
  const credited = asked === stored.row.asked ? marks : rules.marks?.({ ...context, settings });
  const recorded = [...(credited ?? [])].flatMap(([person, mark]): [string, Mark][] => {
    const enrolled = students.byId.get(person)?.enrolled;
    return enrolled ? [[enrolled.id, mark]] : [];
  });
  return { score, marks: recorded.length > 0 ? recorded : undefined };
}

function lostSlides({ slides, lecture, students }: ClassState, last: Snapshot | undefined): Report['lost'] {
  // A class that ended in format 1 kept no list of its slides.
  const known = slides.length > 0 ? slides : lecture.slides;
  const titles = new Map(known.map(({ id, title }) => [id, title]));
  for (const { slide, title } of last?.lost ?? []) if (!titles.has(slide)) titles.set(slide, title);
  return [...new Set([...titles.keys(), ...students.lost.keys()])]
    .map((slide) => ({ slide, title: titles.get(slide) ?? slide, count: students.lost.get(slide) ?? 0 }))
    .filter(({ count }) => count > 0);
}
