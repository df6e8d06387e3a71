/** When a lecture or page is published, and the weeks of the term that this may count from. */
import { Temporal } from 'temporal-polyfill';
import type { Lecture } from '../model.ts';
import { readMoment } from './dates.ts';
import type { Fields } from './fields.ts';

/** A moment, or a span from the start of a lecture's day. */
export type ReleaseRule = { at: number } | { offset: Temporal.DurationLike };

const SPAN = /^(\d{1,3}) (hour|day|week)s? (before|after)$/i;
const REMEDY =
  'Write a date such as 2027-03-04 09:00, a span such as "3 days before", "on the day", or "now".';

export function readReleaseRule(fields: Fields, timeZone: string): ReleaseRule | undefined {
  const written = fields.text('release');
  if (written === undefined) {
    // Taking a blank for "now" would publish what its author meant to hold back.
    return fields.has('release')
      ? fields.error('release', '"release" has no value.', REMEDY, 'release')
      : undefined;
  }
  if (/^now$/i.test(written)) return { at: 0 };
  if (/^on the day$/i.test(written)) return { offset: { days: 0 } };
  const [, digits, unit, direction] = SPAN.exec(written.toLowerCase()) ?? [];
  const count = Number(digits);
  if (unit) return { offset: { [`${unit}s`]: direction === 'before' ? -count : count } };
  const moment = readMoment(written, timeZone);
  return 'cause' in moment ? fields.error('release', moment.cause, REMEDY, 'release') : { at: moment.at };
}

/** A lecture's own rule wins over the course's, which passes over whatever has no day to count from. */
export function releaseTime(
  own: Fields,
  ofCourse: ReleaseRule | undefined,
  day: string | undefined,
  timeZone: string,
): number | undefined {
  const rule = own.has('release') ? readReleaseRule(own, timeZone) : ofCourse;
  // One whose date cannot be read is held back, whatever becomes of the error.
  if (!rule) return own.has('release') ? Number.MAX_SAFE_INTEGER : undefined;
  if ('at' in rule) return rule.at;
  if (day) return Temporal.PlainDate.from(day).toZonedDateTime(timeZone).add(rule.offset).epochMilliseconds;
  if (!own.has('release')) return undefined;
  own.error(
    'release',
    'This release has no day to count from.',
    'Give a date here, or a week in which a lecture has a date.',
    'release',
  );
  return Number.MAX_SAFE_INTEGER;
}

export function mondayOf(day: string): string {
  const date = Temporal.PlainDate.from(day);
  return date.subtract({ days: date.dayOfWeek - 1 }).toString();
}

/** The day of each week: that of its first dated lecture, or else as counted from the nearest week that has one. */
export function daysOfWeeks(lectures: Lecture[], weeks: number[]): Map<number, string> {
  const known = new Map<number, string>();
  for (const { week, date } of lectures) {
    if (week !== undefined && date && date < (known.get(week) ?? '9999')) known.set(week, date);
  }
  const inOrder = [...known].sort(([a], [b]) => a - b);
  const days = new Map<number, string>();
  for (const week of weeks) {
    // A break lies before a week whose date jumps, so the count runs on from the week before.
    const [from, day] = inOrder.findLast(([each]) => each <= week) ?? inOrder[0] ?? [];
    if (from !== undefined && day)
      days.set(
        week,
        Temporal.PlainDate.from(day)
          .add({ weeks: week - from })
          .toString(),
      );
  }
  return days;
}

/** A week with no dated lecture may lie on either side of a break. If so, this is its day on the later side. */
export function dayAfterBreak(
  week: number,
  lectures: Lecture[],
  days: Map<number, string>,
): string | undefined {
  const dated = lectures.flatMap((each) => (each.date && each.week !== undefined ? each.week : []));
  const next = Math.min(...dated.filter((each) => each >= week));
  const [day, nextDay] = [days.get(week), days.get(next)];
  if (!day || !nextDay) return undefined;
  const countedBack = Temporal.PlainDate.from(nextDay).subtract({ weeks: next - week });
  return mondayOf(countedBack.toString()) > mondayOf(day) ? countedBack.toString() : undefined;
}

export const isReleased = ({ releaseAt = 0 }: Lecture, now: number): boolean => releaseAt <= now;
