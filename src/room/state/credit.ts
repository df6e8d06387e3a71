import type { Mark } from '../activity.ts';
import type { Credit, CreditQuestion, StudentCredit } from '../api/types.ts';
import type { ClassState } from './class-state.ts';
import { looksAlike, revealedIn } from './marks.ts';
import { stillAsks } from './placements.ts';
import { currentResults } from './report.ts';
import type { StoredRound } from './round.ts';
import type { StoredResult } from './snapshot.ts';

interface Question extends CreditQuestion {
  firstRound: StoredRound;
  /** By student, their latest answer. */
  answers: Map<string, Mark>;
}

/** Rounds that ask the same thing are one question, whether a discussion, a reset or a corrected answer began them. */
function questionsOf({ rounds }: ClassState, results: StoredResult[]): Question[] {
  const questions: Question[] = [];
  for (const { activity, round: number, title, marks } of results) {
    const all = rounds.get(activity) ?? [];
    const round = all.find((each) => each.round === number);
    if (!round || !marks) continue;

    let question = questions.at(-1);
    const repeats = ({ row }: StoredRound): boolean =>
      stillAsks(round.row, row) || looksAlike(round.row, row);
    if (question?.activity !== activity || !repeats(question.firstRound)) {
      question = { activity, title, scored: false, firstRound: round, answers: new Map() };
      questions.push(question);
    }
    const isKnown = round.row.question === undefined || revealedIn(round, all) !== undefined;
    for (const [student, { right, ...answer }] of marks) {
      // An answer to a round that was never revealed does not take away a mark.
      if (!isKnown && question.answers.get(student)?.right !== undefined) continue;
      question.answers.set(student, { ...answer, right: isKnown ? right : undefined });
      question.scored ||= isKnown && right !== undefined;
    }
  }
  return questions;
}

/** Each student's attendance and answers. */
export function creditOf(classState: ClassState): Pick<Credit, 'questions' | 'students' | 'missing'> {
  const { roster, students } = classState;
  const { snapshot, missing } = currentResults(classState);
  const questions = questionsOf(classState, snapshot.results);
  const listed = new Set(roster.students.map(({ id }) => id));
  // In order of id, since the order of arrival could be compared with that of posts.
  const dropped = [...students.byRosterId.values()]
    .flatMap(({ enrolled }) => (enrolled && !listed.has(enrolled.id) ? [enrolled] : []))
    .sort((a, b) => a.id.localeCompare(b.id));
  return {
    questions: questions.map(({ activity, title, scored }) => ({ activity, title, scored })),
    students: [...roster.students, ...dropped].map(({ id, name }): StudentCredit => ({
      id,
      name,
      enrolled: listed.has(id),
      attended: students.byRosterId.has(id),
      answers: questions.map(({ answers }) => answers.get(id) ?? null),
    })),
    missing: missing.length > 0 ? missing : undefined,
  };
}
