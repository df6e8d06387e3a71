import type { Deadline } from '../../lecture/model.ts';
import { DAY_MS, dayNumber, isDated, standing, whenInWords } from '../../ui/radar/dates.ts';

const DAYS_AHEAD = 14;

/** A lecture or page in the schedule. Before its release it has only a title, and perhaps `releaseAt`. */
export interface Listed {
  title: string;
  description?: string;
  /** As YYYY-MM-DD. */
  date?: string;
  href?: string;
  slides?: string;
  pdf?: string;
  mark?: string;
  releaseAt?: number;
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

const isOpenAt = (now: number, deadline: Deadline, timeZone: string): boolean =>
  isDated(deadline) && deadline.at <= now && standing(deadline, now, timeZone).state !== 'passed';

/** The week that holds today, or else the next one that has anything in it. */
export function weekAt(
  weeks: Week[],
  now: number,
  timeZone: string,
): { week: Week; isNow: boolean } | undefined {
  const today = dayNumber(now, timeZone);
  const firstDay = ({ start = '' }: Week): number => Date.parse(start) / DAY_MS;
  let start = weeks.find((each) => today < firstDay(each) + 7)?.start;
  if (!start && weeks.some(({ deadlines }) => deadlines.some((each) => isOpenAt(now, each, timeZone)))) {
    // Day 0 was a Thursday.
    start = new Date((today - ((today + 3) % 7)) * DAY_MS).toISOString().slice(0, 10);
  }
  if (!start) return undefined;
  // A lecture that is put off takes its week's number into the days of the next.
  const rows = weeks.filter((each) => each.start === start);
  const week = {
    number: rows.at(-1)?.number,
    start,
    lectures: rows.flatMap(({ lectures }) => lectures),
    pages: rows.flatMap(({ pages }) => pages),
    deadlines: rows.flatMap(({ deadlines }) => deadlines),
  };
  return { week, isNow: today >= firstDay(week) };
}

/** The week's own deadlines, and any other that is open now or falls in the next fortnight. */
export function dueAround({ start }: Week, weeks: Week[], now: number, timeZone: string): Deadline[] {
  const isSoon = ({ at = 0 }: Deadline): boolean => at >= now && at < now + DAYS_AHEAD * DAY_MS;
  return weeks.flatMap((week) =>
    week.deadlines.filter((each) => week.start === start || isSoon(each) || isOpenAt(now, each, timeZone)),
  );
}

/** Whether a narrow screen folds a week away: it is over, or nothing in it can be opened yet. */
export function isFolded(week: Week, current: Week | undefined): boolean {
  if (!week.start || !current?.start || week.start === current.start) return false;
  const hasLink = [...week.lectures, ...week.pages, ...week.deadlines].some(({ href }) => href);
  return week.start < current.start || (!hasLink && week.lectures.length > 0);
}

/** What to say of something that is not yet released. */
export function releaseInWords({ releaseAt: at }: Listed, timeZone: string, now: number): string {
  // A static site has it only once it is built again.
  if (at === undefined || at <= now) return 'Not yet released';
  const startsDay = dayNumber(at - 1, timeZone) < dayNumber(at, timeZone);
  return `Opens ${whenInWords({ at, allDay: startsDay }, timeZone)}`;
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
