import { expect, test } from 'vitest';
import { dueAround, weekAt } from './term.ts';

const week = (number, start, more) => ({
  number,
  start,
  lectures: [{ title: `L${number}` }],
  pages: [],
  deadlines: [],
  ...more,
});

test('this week has its own lectures, and one that was put off into it', () => {
  const { week: shown } = weekAt(
    [week(4, '2027-03-29'), week(5, '2027-03-29')],
    Date.parse('2027-03-31'),
    'UTC',
  );
  expect(shown).toMatchObject({ number: 5, lectures: [{ title: 'L4' }, { title: 'L5' }] });
});

test('a deadline is due for as long as it is open, even after the last week', () => {
  const exams = {
    title: 'Exams',
    at: Date.parse('2027-06-15'),
    until: Date.parse('2027-06-30'),
    allDay: true,
  };
  const weeks = [week(12, '2027-06-14', { deadlines: [exams] })];
  const now = Date.parse('2027-06-23');
  const current = weekAt(weeks, now, 'UTC');
  expect(current).toMatchObject({ isNow: true, week: { start: '2027-06-21' } });
  expect(dueAround(current.week, weeks, now, 'UTC')).toEqual([exams]);
  expect(weekAt(weeks, Date.parse('2027-07-01'), 'UTC')).toBeUndefined();
});
