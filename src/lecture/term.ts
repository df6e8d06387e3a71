/** What a course's front matter says of its term: its weeks, release times and deadlines. */
import type { Course, CoursePage, Deadline, Lecture } from './model.ts';
import { pathOf } from './names.ts';
import type { Reporter } from './problem.ts';
import type { CourseFile, CourseSettings } from './settings/course-file.ts';
import { startOfDay } from './settings/dates.ts';
import type { Fields } from './settings/fields.ts';
import { PAGE_FRONT_MATTER } from './settings/lecture-settings.ts';
import { idMeantBy } from './settings/nav.ts';
import { dayAfterBreak, daysOfWeeks, mondayOf, readReleaseRule, releaseTime } from './settings/release.ts';
import { nearest, suggest } from './typos.ts';

const NEARLY_A_YEAR_MS = 300 * 24 * 60 * 60 * 1000;

export interface Described<Kind extends Lecture = Lecture> {
  entry: Kind;
  frontMatter: Fields;
}

/** Gives each lecture and page its release time, and returns when each week starts. */
export function planTerm(
  lectures: Described[],
  pages: Described[],
  { fields }: CourseFile,
  timeZone: string,
): Course['weekStarts'] {
  const all = [...lectures, ...pages];
  const weeks = all.flatMap(({ entry }) => entry.week ?? []);
  const taught = lectures.map(({ entry }) => entry);
  const days = daysOfWeeks(taught, weeks);
  const rule = readReleaseRule(fields, timeZone);
  for (const { entry, frontMatter } of all) {
    const day = entry.date ?? days.get(entry.week ?? NaN);
    // Where the day is a guess, only the later one is safe.
    const later = entry.date ? undefined : dayAfterBreak(entry.week ?? NaN, taught, days);
    entry.releaseAt = releaseTime(frontMatter, rule, later ?? day, timeZone);
    if (later && entry.releaseAt !== releaseTime(frontMatter, rule, day, timeZone)) {
      const cause = `Week ${entry.week} has no dated lecture and lies beside a break, so this is released as if it came after.`;
      const remedy = 'Give the week a lecture with a "date", even a draft, or give "release" a date here.';
      frontMatter.warn('week', cause, remedy);
    }
    if (day) warnOfOldDates({ entry, frontMatter }, startOfDay(day, timeZone));
    if (rule && 'offset' in rule && !day && !frontMatter.has('release') && !entry.draft) {
      const mayMeanWeek = frontMatter.others(PAGE_FRONT_MATTER).some((name) => nearest(name, ['week']));
      const isInTerm =
        entry.week !== undefined || mayMeanWeek || lectures.some((each) => each.entry === entry);
      // Publishing it at once would go against the rule.
      if (isInTerm)
        frontMatter.error(
          'week',
          'The course’s "release" has no day to count from here.',
          'Give a lecture of this week a "date", or write "release: now" here.',
          'release',
        );
    }
  }
  warnOfOpenPages(pages);
  return Object.fromEntries([...days].map(([week, day]) => [week, mondayOf(day)]));
}

/** A release holds back one file, though an author may well take it for that of the whole folder. */
function warnOfOpenPages(pages: Described[]): void {
  const heldBack = pages.filter(({ entry }) => entry.id && (entry.releaseAt ?? 0) > Date.now());
  for (const { entry, frontMatter } of pages) {
    if (entry.releaseAt !== undefined || entry.draft) continue;
    const above = heldBack.find((page) => entry.id.startsWith(`${page.entry.id}/`));
    const cause = `This is published at once, although ${above?.entry.file} is held back.`;
    if (above)
      frontMatter.warn('release', cause, 'Give it the same "week" or "release", or write "release: now".');
  }
}

/** A course that has been moved to a new year gives answers away at any date that was missed. */
function warnOfOldDates({ entry, frontMatter }: Described, startsAt: number): void {
  const { releaseAt, answersFrom, due } = entry as Partial<CoursePage>;
  for (const [name, at] of Object.entries({ release: releaseAt, answers: answersFrom, due: due?.at })) {
    if (!at || !frontMatter.has(name) || startsAt - at < NEARLY_A_YEAR_MS) continue;
    const cause = `"${name}" is about a year or more before this is taught, so it may be last year’s.`;
    frontMatter.warn(name, cause, 'Bring it up to date.');
  }
}

interface DeadlineContext {
  all: Lecture[];
  pages: CoursePage[];
  base: string;
  isOut: (entry: Lecture) => boolean;
  announce: boolean;
  reporter: Reporter;
}

/** Those in course.yaml, linked to their pages, and then the pages' own. Nothing links to a page that is not out. */
export function deadlinesOf(
  listed: CourseSettings['deadlines'],
  { all, pages, base, isOut, announce, reporter }: DeadlineContext,
): Deadline[] {
  const hrefOf = ({ id }: Lecture): string => base + pathOf(id);
  const own = listed.map(({ page, ...deadline }): Deadline => {
    if (!page) return deadline;
    const id = idMeantBy(page.written, all);
    const linked = all.find((each) => each.id === id);
    if (!linked)
      reporter.warn(
        page.line,
        `There is no page "${page.written}".`,
        suggest(
          page.written,
          pages.map((each) => each.id),
        ),
      );
    return linked && isOut(linked) ? { ...deadline, href: hrefOf(linked) } : deadline;
  });
  const due = pages.flatMap((page): Deadline[] => {
    const linking = listed.filter((each) => each.page && idMeantBy(each.page.written, all) === page.id);
    if (!page.due || linking.some(({ at }) => at === page.due?.at)) return [];
    const outdated = linking.find(({ title }) => title === page.title)?.page;
    if (outdated) {
      const cause = `"${page.title}" has another "due" in ${page.file}, so students see two deadlines.`;
      reporter.warn(outdated.line, cause, 'Give both the same time, or remove one.');
    }
    if (isOut(page)) return [{ title: page.title, href: hrefOf(page), ...page.due }];
    return announce && !page.draft ? [{ title: page.title, ...page.due }] : [];
  });
  return [...own, ...due];
}
