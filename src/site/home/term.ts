import type { Deadline } from '../../lecture/model.ts';
import { DAY_MS, dayNumber, type Dated } from '../../ui/radar/dates.ts';

const DAYS_AHEAD = 14;

/** A lecture or page in the schedule. Before its release it has only a title. */
export interface Listed {
  title: string;
  description?: string;
  /** As YYYY-MM-DD. */
  date?: string;
  href?: string;
  slides?: string;
  pdf?: string;
  mark?: string;
}

/** A row of the schedule. */
export interface Week {
  number?: number;
  /** Its Monday, as YYYY-MM-DD. */
  start?: string;
  lectures: Listed[];
  pages: Listed[];
  deadlines: Deadline[];
}

export interface TermProps {
  weeks: Week[];
  timeZone: string;
  language: string;
  /** Stands for today until the page's script runs, and for good where none does. */
  builtAt: number;
  feedUrl: string;
}

export const isDated = (deadline: Deadline): deadline is Deadline & Dated => deadline.at !== undefined;

/** The week that holds today, or else the next one that has anything in it. */
export function weekAt(
  weeks: Week[],
  now: number,
  timeZone: string,
): { week: Week; isNow: boolean } | undefined {
  const today = dayNumber(now, timeZone);
  const firstDay = ({ start = '' }: Week): number => Date.parse(start) / DAY_MS;
  const week = weeks.find((each) => today < firstDay(each) + 7);
  return week && { week, isNow: today >= firstDay(week) };
}

/** The week's own deadlines, and any other of the next fortnight. */
export function dueAround(week: Week, weeks: Week[], now: number): Deadline[] {
  const isSoon = ({ at = 0 }: Deadline): boolean => at >= now && at < now + DAYS_AHEAD * DAY_MS;
  return weeks.flatMap((each) => (each === week ? each.deadlines : each.deadlines.filter(isSoon)));
}

/** Such as "8–14 Mar". */
export function spanInWords(start: string, locale: string): string {
  const format = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return format.formatRange(new Date(start), new Date(Date.parse(start) + 6 * DAY_MS));
}

export function dateInWords(date: string, locale: string): string {
  return new Date(date).toLocaleDateString(locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
}
