import { expect, test } from 'vitest';
import widget from './widget.ts';

const fail = (cause) => {
  throw new Error(cause);
};
const settingsFor = (deadlines) =>
  widget.settings(
    {},
    {
      course: { timeZone: 'Australia/Sydney', deadlines },
      lecture: { title: 'Week 9', date: '2026-10-08' },
      fail,
    },
  );

test('the lecture and the deadlines are in the course’s zone', () => {
  const settings = settingsFor([
    { title: 'Project', at: Date.parse('2026-11-09T01:00Z'), allDay: false },
    { title: 'Crit', detail: 'Before your class.', allDay: false },
  ]);
  expect(settings.lectures).toEqual([{ title: 'Week 9', at: Date.parse('2026-10-07T13:00Z') }]);
  expect(widget.inWords(settings)).toMatch(/Project\*\*: Monday,? 9 November 2026 at 12:00\./);
  expect(widget.inWords(settings)).toContain('**Crit**: no single date. Before your class.');
});

test('a course with no deadlines is told so', () => {
  expect(() => settingsFor([])).toThrow('nothing to show');
});
