/** The term, week by week, for the home page. Of what is not yet released it holds only the title, unless the course announces dates. */
import { byNumber } from '../../lecture/course-files.ts';
import type { Course, Lecture } from '../../lecture/model.ts';
import { pathOf } from '../../lecture/names.ts';
import { mondayOf } from '../../lecture/settings/release.ts';
import type { Listed, Week } from '../home/term.ts';
import { dayOf } from './texts.ts';

interface Options {
  base: string;
  /** Waiting for their release. */
  upcoming: Lecture[];
  /** Each lecture has a PDF beside it. */
  pdf: boolean;
}

const isPage = ({ file }: Lecture): boolean => file.startsWith('pages/');

export function weeksOf(course: Course, { base, upcoming, pdf }: Options): Week[] {
  const { weekStarts, timeZone } = course;
  const weeks = new Map<string, Week>();

  /** Whatever has only a day goes in the numbered week of that day, if there is one. */
  function weekOf(given: number | undefined, day: string | undefined, own: string): Week {
    const monday = day && mondayOf(day);
    const numbered = Object.keys(weekStarts).findLast((week) => weekStarts[Number(week)] === monday);
    const number = given ?? (numbered === undefined ? undefined : Number(numbered));
    const start = (number === undefined ? undefined : weekStarts[number]) ?? monday;
    const key = String(number ?? start ?? own);
    const week = weeks.get(key) ?? { number, start, lectures: [], pages: [], deadlines: [] };
    weeks.set(key, week);
    return week;
  }

  function listed(entry: Lecture): Listed {
    const { id, title, description, date, draft } = entry;
    if (upcoming.includes(entry)) return course.announce ? { title, releaseAt: entry.releaseAt } : { title };
    const links = isPage(entry)
      ? {}
      : { slides: `${base}${id}/slides/`, pdf: pdf ? `${base}${id}.pdf` : undefined };
    // Only a preview has anything that is a draft, or is still to be released.
    const mark = draft ? 'Draft' : (entry.releaseAt ?? 0) > Date.now() ? 'Not yet released' : undefined;
    return { title, description, date, href: base + pathOf(id), mark, ...links };
  }

  const all = [...course.lectures, ...course.pages, ...upcoming];
  for (const lecture of all.filter((each) => !isPage(each))) {
    weekOf(lecture.week, lecture.date, lecture.file).lectures.push(listed(lecture));
  }
  const pages = all.filter((each) => isPage(each) && each.week !== undefined);
  for (const page of pages.sort((a, b) => byNumber(a.title, b.title)))
    weekOf(page.week, undefined, '').pages.push(listed(page));
  for (const deadline of course.deadlines.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0))) {
    const day = deadline.at === undefined ? undefined : dayOf(deadline.at, timeZone);
    // With no date, it goes in the week of its page.
    const page = day ? undefined : course.pages.find(({ id }) => base + pathOf(id) === deadline.href);
    weekOf(page?.week, day, 'undated').deadlines.push(deadline);
  }
  return [...weeks.values()].sort(inOrder);
}

function inOrder(a: Week, b: Week): number {
  // Lectures with no day lead, in their own order, and deadlines with none come last.
  const rank = ({ start, lectures, pages }: Week): number =>
    start ? 1 : lectures.length + pages.length > 0 ? 0 : 2;
  return (
    rank(a) - rank(b) ||
    byNumber(a.start ?? '', b.start ?? '') ||
    (a.number ?? Number.MAX_VALUE) - (b.number ?? Number.MAX_VALUE)
  );
}
