import { expect, test } from 'vitest';
import { calendarOf } from './texts.ts';

const calendar = (...deadlines) => calendarOf({ title: 'Web', timeZone: 'Australia/Sydney', deadlines });

test('a time goes out in UTC, and a whole day stays the course’s day', () => {
  const text = calendar(
    { title: 'Project', at: Date.parse('2026-11-09T12:00+11:00'), allDay: false },
    { title: 'Marks', at: Date.parse('2026-10-04T00:00+10:00'), allDay: true },
    { title: 'Some time', allDay: false },
  );
  expect(text).toContain('DTSTART:20261109T010000Z');
  expect(text).toContain('DTSTART;VALUE=DATE:20261004\r\nDTEND;VALUE=DATE:20261005');
  expect(text).not.toContain('SUMMARY:Some time');
  expect(text).toContain('for want of a single date: Some time');
  expect(text.match(/^DTEND/gm)).toHaveLength(1);
  expect(text).toMatch(/END:VCALENDAR\r\n$/);
});

test('a title cannot add lines to the feed, and a moved deadline keeps its id', () => {
  const title = 'Essay, part 1\nSTATUS:CANCELLED';
  const [early, late] = [1e12, 2e12].map((at) => calendar({ title, at, allDay: false }));
  expect(early).not.toMatch(/^STATUS/m);
  expect(/UID:.*/.exec(early)[0]).toBe(/UID:.*/.exec(late)[0]);
});
