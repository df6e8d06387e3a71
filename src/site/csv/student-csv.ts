import type { Mark } from '../../room/activity.ts';
import type { Credit, Enrolled } from '../../room/api/types.ts';
import { scoreOf, totalsOf } from './student-totals.ts';
import { asText, type Cell, toImportableCsv } from './table.ts';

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
