/** What each student did over a term's classes. */
import type { Credit, Enrolled, StudentCredit } from '../../room/api/types.ts';

/** Each pair is what the student did, and the most that they could have. */
export interface Totals extends Enrolled {
  enrolled: boolean;
  attended: number;
  classes: number;
  answered: number;
  asked: number;
  score: number;
  outOf: number;
}

export const scoreOf = ({ answers }: StudentCredit): number => answers.filter((mark) => mark?.right).length;

const attendeesOf = ({ students }: Credit): string[] =>
  students.filter(({ attended }) => attended).map(({ id }) => id);

const askedIn = ({ questions }: Credit): string[] => questions.map(({ title }) => title);

/** Whether at least half of the shorter list is in the other. */
function overlap(some: string[], others: string[]): boolean {
  const known = new Set(others);
  const shared = some.filter((each) => known.has(each)).length;
  return shared > 0 && shared >= Math.min(some.length, others.length) / 2;
}

/** The same lecture and questions, for other students. With the same students or other questions, it was continued. */
function areParallel(one: Credit, other: Credit): boolean {
  if (one.lecture !== other.lecture) return false;
  const askedAlike =
    overlap(askedIn(one), askedIn(other)) || one.questions.length + other.questions.length === 0;
  return askedAlike && !overlap(attendeesOf(one), attendeesOf(other));
}

/** The classes, with those of parallel groups together. */
function occasionsIn(classes: Credit[]): Credit[][] {
  const occasions: Credit[][] = [];
  for (const held of classes) {
    const occasion = occasions.findLast((others) => others.every((other) => areParallel(held, other)));
    if (occasion) occasion.push(held);
    else occasions.push([held]);
  }
  return occasions;
}

/** For each student on their lists, the class that they did most in. For one who missed them all, it is the longest. */
function classOfEach(classes: Credit[]): [StudentCredit, Credit][] {
  const effortOf = ({ attended, answers }: StudentCredit): number =>
    Number(attended) + answers.filter(Boolean).length;
  const chosen = new Map<string, [StudentCredit, Credit]>();
  for (const held of [...classes].sort((a, b) => b.questions.length - a.questions.length)) {
    for (const student of held.students) {
      const [before] = chosen.get(student.id) ?? [];
      if (!before || effortOf(student) > effortOf(before)) chosen.set(student.id, [student, held]);
    }
  }
  return [...chosen.values()];
}

/** A row for everyone on `roster`, and then for those who have left it but took part. A class counts for those on its own list. */
export function totalsOf(roster: Enrolled[], classes: Credit[]): Totals[] {
  const none = { attended: 0, classes: 0, answered: 0, asked: 0, score: 0, outOf: 0 };
  const totals = new Map(roster.map(({ id, name }) => [id, { id, name, enrolled: true, ...none }]));
  for (const [student, { questions }] of occasionsIn(classes).flatMap(classOfEach)) {
    const { id, name, attended, answers } = student;
    const total = totals.get(id) ?? { id, name, enrolled: false, ...none };
    total.attended += Number(attended);
    total.classes += 1;
    total.answered += answers.filter(Boolean).length;
    total.asked += questions.length;
    total.score += scoreOf(student);
    total.outOf += questions.filter(({ scored }) => scored).length;
    totals.set(id, total);
  }
  return [...totals.values()].filter(({ enrolled, attended }) => enrolled || attended > 0);
}
