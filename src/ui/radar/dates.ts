/** A deadline as the radar needs it. Times are in epoch milliseconds. */
export interface RadarDeadline {
  title: string;
  detail?: string;
  href?: string;
  at?: number;
  until?: number;
  /** It has a day but no time, so it lasts until that day ends in the course's time zone. */
  allDay: boolean;
}

/** A deadline's time, or any other moment that is worded like one. */
export type Dated = Pick<RadarDeadline, 'until' | 'allDay'> & { at: number };

export const isDated = (deadline: RadarDeadline): deadline is RadarDeadline & Dated =>
  deadline.at !== undefined;

export const DAY_MS = 86_400_000;

// One locale, so that the build and every browser word a date alike.
const LOCALE = 'en-GB';

function partsOf(at: number, timeZone: string, options: Intl.DateTimeFormatOptions): Record<string, string> {
  const parts = new Intl.DateTimeFormat(LOCALE, { ...options, timeZone }).formatToParts(at);
  return Object.fromEntries(parts.map(({ type, value }) => [type, value]));
}

/** Which day the calendar shows in that zone, counted from 1970. Days of 23 and 25 hours count as one. */
export function dayNumber(at: number, timeZone: string): number {
  const { year, month, day } = partsOf(at, timeZone, { year: 'numeric', month: 'numeric', day: 'numeric' });
  return Date.UTC(Number(year), Number(month) - 1, Number(day)) / DAY_MS;
}

export function dayInWords(at: number, timeZone: string): string {
  const { weekday, day, month, year } = partsOf(at, timeZone, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
  });
  return `${weekday} ${day} ${month} ${year}`;
}

function timeInWords(at: number, timeZone: string): string {
  const { hour, minute, dayPeriod } = partsOf(at, timeZone, {
    hour: 'numeric',
    minute: '2-digit',
    hourCycle: 'h12',
  });
  const time = `${hour}${minute === '00' ? '' : `:${minute}`}\u00a0${dayPeriod}`;
  // These two are misread often enough to cost someone a deadline.
  if (time === '12\u00a0am') return 'start of day';
  return time === '12\u00a0pm' ? 'noon' : time;
}

/** Such as "Wed 11 Nov 2026, noon to 2 pm". */
export function whenInWords({ at, until, allDay }: Dated, timeZone: string): string {
  const inFull = (moment: number): string =>
    allDay
      ? dayInWords(moment, timeZone)
      : `${dayInWords(moment, timeZone)}, ${timeInWords(moment, timeZone)}`;
  if (until === undefined) return inFull(at);
  if (dayNumber(at, timeZone) !== dayNumber(until, timeZone)) return `${inFull(at)} to ${inFull(until)}`;
  return allDay ? inFull(at) : `${inFull(at)}\u00a0to\u00a0${timeInWords(until, timeZone)}`;
}

/**
 * The same moment on the reader's clock, unless it reads the same or there is no time to convert. The day is
 * given only if it differs.
 */
export function whenForReader(deadline: Dated, courseZone: string, readerZone: string): string | undefined {
  const theirs = whenInWords(deadline, readerZone);
  if (deadline.allDay || theirs === whenInWords(deadline, courseZone)) return undefined;
  return theirs.replace(new RegExp(`^${dayInWords(deadline.at, courseZone)}, `), '');
}

/** Such as "Sydney time". */
export function zoneInWords(timeZone: string): string {
  if (!timeZone.includes('/') || timeZone.startsWith('Etc/')) return timeZone;
  return `${timeZone.slice(timeZone.lastIndexOf('/') + 1).replaceAll('_', ' ')} time`;
}

export interface Standing {
  state: 'passed' | 'soon' | 'ahead';
  words: string;
}

/** Days are those of the course's calendar, and the last day is counted down in hours, which suit any zone. */
export function standing({ at, until = at, allDay }: Dated, now: number, timeZone: string): Standing {
  const daysTo = (moment: number): number => dayNumber(moment, timeZone) - dayNumber(now, timeZone);
  if (allDay ? daysTo(until) < 0 : now >= until) return { state: 'passed', words: 'Passed' };
  if (now >= at) return { state: 'soon', words: allDay && daysTo(until) === 0 ? 'Today' : 'On now' };

  const relative = new Intl.RelativeTimeFormat(LOCALE, { numeric: 'always' });
  const minutes = Math.ceil((at - now) / 60_000);
  const [amount, unit]: [number, Intl.RelativeTimeFormatUnit] =
    allDay || (daysTo(at) > 0 && minutes >= 24 * 60)
      ? [daysTo(at), 'day']
      : minutes >= 60
        ? [Math.floor(minutes / 60), 'hour']
        : [minutes, 'minute'];
  return {
    state: daysTo(at) <= 7 ? 'soon' : 'ahead',
    words: relative.format(amount, unit).replace('in', 'In'),
  };
}
