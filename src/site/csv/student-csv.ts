import type { Mark } from '../../room/activity.ts';
import type { Credit, Enrolled, StudentCredit } from '../../room/api/types.ts';
import { asText, type Cell, toImportableCsv } from './table.ts';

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

const scoreOf = ({ answers }: StudentCredit): number => answers.filter((mark) => mark?.right).length;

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
  const askedAlike =
    overlap(askedIn(one), askedIn(other)) || one.questions.length + other.questions.length === 0;
  return one.lecture === other.lecture && askedAlike && !overlap(attendeesOf(one), attendeesOf(other));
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

function cellOf(mark: Mark | null | undefined): Cell {
  if (!mark) return '';
  return mark.value ?? asText(mark.text || '(hidden)');
}

/** Whatever imports the file goes by its headings, so no two may be the same. */
function numberRepeats(names: string[]): string[] {
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier > 0 ? `${name} (${earlier + 1})` : name;
  });
}

function headingsOf(classes: Credit[]): string[] {
  const days = classes.map(
    ({ lecture, startedAt }) => `${lecture} ${new Date(startedAt).toLocaleDateString('sv')}`,
  );
  return numberRepeats(days).flatMap((day, index) => {
    const titles = classes[index]?.questions.map(({ title }) => title) ?? [];
    const own = classes.length > 1 ? ['attended', 'score'] : [];
    return numberRepeats([...own, ...titles]).map((name) => `${day}: ${name}`);
  });
}

/** The totals, and then each class's answers. */
export function studentsAsCsv(roster: Enrolled[], classes: Credit[]): string {
  const byId = classes.map(({ students }) => new Map(students.map((student) => [student.id, student])));
  const cellsOf = (id: string): Cell[] =>
    classes.flatMap(({ questions }, index) => {
      const student = byId[index]?.get(id);
      const own = [student && Number(student.attended), student && scoreOf(student)];
      const answers = questions.map((_, question) => cellOf(student?.answers[question]));
      return classes.length > 1 ? [...own, ...answers] : answers;
    });

  const rows = totalsOf(roster, classes).map((totals) => {
    const { id, name, enrolled, attended, answered, asked, score, outOf } = totals;
    // An id is left as it is, since an LMS must match it.
    return [id, name, enrolled, attended, totals.classes, answered, asked, score, outOf, ...cellsOf(id)];
  });
  const headings = ['id', 'name', 'enrolled', 'attended', 'classes', 'answered', 'asked', 'score', 'out_of'];
  return toImportableCsv([[...headings, ...headingsOf(classes)], ...rows]);
}

/** Who a single class's table has rows for. */
export const rosterOf = ({ students }: Credit): Enrolled[] => students.filter(({ enrolled }) => enrolled);

/** One that nobody gave a passcode in was a trial, or anonymous, and counts against nobody. */
export const countsForCredit = ({ students }: Credit): boolean => students.some(({ attended }) => attended);
