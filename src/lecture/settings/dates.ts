import { Temporal } from 'temporal-polyfill';

export interface Moment {
  /** As YYYY-MM-DD. */
  day: string;
  /** In epoch milliseconds. */
  at: number;
  allDay: boolean;
}

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/;
/** A time at the end of a date. It captures hours, minutes, seconds, `a` or `p`, and an offset. */
const TIME =
  /(?:t|,?\s+(?:at\s+)?)(\d\d?)(?=:|\s*[ap]\.?m)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)?)?\s*(?:([ap])\.?m\.?)?\s*(z|utc|gmt|[+-]\d\d(?::?\d\d)?)?$/;

/** Reads a day, with or without a time, in any spelling that can mean only one thing. */
export function readMoment(written: string, timeZone: string): Moment | { cause: string } {
  const text = written
    .trim()
    .toLowerCase()
    .replace(WEEKDAY, '')
    .replace(/\b(?:12 )?noon$/, '12:00');
  if (/\b(?:midnight|24:00)$/.test(text))
    return {
      cause: `"${written}" has a midnight, which should be 23:59 for the end of that day or 00:00 for its start.`,
    };
  const time = TIME.exec(text);
  const days = possibleDays(text.slice(0, time?.index));
  const [day, otherDay] = days;
  const notADate = { cause: `"${written}" is not a date that Lectern can read.` };
  if (!day) return notADate;
  if (otherDay && !day.equals(otherDay)) return { cause: `"${written}" could mean ${days.join(' or ')}.` };
  if (!time)
    return { day: day.toString(), at: day.toZonedDateTime(timeZone).epochMilliseconds, allDay: true };

  const [, hours, minutes = '0', seconds = '0', half, offset] = time;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  if (half && Number(hours) > 12) return notADate;
  try {
    const plainTime = new Temporal.PlainTime(hour, Number(minutes), Number(seconds));
    const zone = offset?.replace(/^[a-z]+$/, 'UTC') ?? timeZone;
    const moment = day.toZonedDateTime({ timeZone: zone, plainTime });
    if (!moment.toPlainTime().equals(plainTime)) {
      return { cause: `"${written}" never happens in ${timeZone}, since the clocks go forward then.` };
    }
    return { day: day.toString(), at: moment.epochMilliseconds, allDay: false };
  } catch {
    return notADate;
  }
}

/** The weekday of `day`, if `written` starts by naming another. */
export function otherWeekday(written: string, day: string): string | undefined {
  const named = WEEKDAY.exec(written.toLowerCase())?.[0].slice(0, 3);
  if (!named) return undefined;
  const weekday = new Date(day).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
  return weekday.toLowerCase().startsWith(named) ? undefined : weekday;
}

/** "9:00-11:00" has the form of a time and an offset, but is more often a start and an end. */
export function mayBeSpan(written: string): boolean {
  const [, start, end] = /\s(\d\d?):\d\d\s*-(\d\d)(?::\d\d)?$/.exec(written) ?? [];
  return Number(end) >= Number(start);
}

function possibleDays(text: string): Temporal.PlainDate[] {
  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|\bof\b/g, '')
    .split(/[\s,./年月日-]+/)
    .filter(Boolean);
  if (parts.length !== 3) return [];
  const [a = '', b = '', c = ''] = parts;
  const yearFirst = { year: a, month: b, day: c };
  const dayFirst = { day: a, month: b, year: c };
  const monthFirst = { month: a, day: b, year: c };
  const readings = /^\d{4}$/.test(a) ? [yearFirst] : [dayFirst, monthFirst];
  return readings.flatMap(({ year, month, day }) => {
    if (!/^\d{4}$/.test(year)) return [];
    const named = MONTHS.findIndex((name) => month.length >= 3 && name.startsWith(month)) + 1;
    try {
      return [new Temporal.PlainDate(Number(year), named || Number(month), Number(day))];
    } catch {
      return [];
    }
  });
}

/** The zone's proper name, if it is one. */
export function knownTimeZone(name: string): string | undefined {
  try {
    return new Temporal.ZonedDateTime(0n, name).timeZoneId;
  } catch {
    return undefined;
  }
}

export function startOfDay(day: string, timeZone: string): number {
  return Temporal.PlainDate.from(day).toZonedDateTime(timeZone).epochMilliseconds;
}

export function endOfDay(day: string, timeZone: string): number {
  return startOfDay(Temporal.PlainDate.from(day).add({ days: 1 }).toString(), timeZone);
}
