import { ICalCalendar } from 'ical-generator';
import { deadlineInWords } from '../../lecture/deadlines.ts';
import type { Course, CoursePage, Lecture } from '../../lecture/model.ts';

/** The reading text, for a student's agent. */
export function markdownOf(lecture: CoursePage, timeZone: string): string {
  const due = lecture.due && deadlineInWords({ title: 'Due', ...lecture.due }, timeZone);
  const opening = [
    `# ${lecture.title}`,
    lecture.description,
    lecture.date && `Given on ${lecture.date}.`,
    due,
  ];
  return `${[...opening, ...lecture.slides.map((slide) => slide.markdown.trim()), lecture.creditMarkdown].filter(Boolean).join('\n\n')}\n`;
}

export function dayOf(at: number, timeZone: string): string {
  // Canadian English writes a date as YYYY-MM-DD.
  return new Date(at).toLocaleDateString('en-CA', { timeZone });
}

/** An index in the form that llmstxt.org describes. */
export function llmsTextOf(
  { title, description, lectures, pages, deadlines, timeZone }: Course,
  base: string,
): string {
  const linkTo = (entry: Lecture): string =>
    `- [${entry.title.replace(/[[\]]/g, '\\$&')}](${base}${entry.id || 'index'}.md)${entry.description && `: ${entry.description}`}`;
  const listed = (heading: string, entries: Lecture[]): string =>
    entries.length > 0 ? `## ${heading}\n\n${entries.map(linkTo).join('\n')}` : '';
  const dates = deadlines.map((deadline) => deadlineInWords(deadline, timeZone)).join('\n');
  const parts = [
    `# ${title}`,
    description && `> ${description}`,
    dates && `Deadlines, in the time zone ${timeZone}:\n\n${dates}`,
    listed('Lectures', lectures),
    listed('Pages', pages),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

/** Times go out in UTC, which every calendar shows rightly in its owner's zone. */
export function calendarOf({ title, url, deadlines, timeZone }: Course, base: string): string {
  const undated = deadlines.filter(({ at }) => at === undefined).map((deadline) => deadline.title);
  const description =
    undated.length > 0 ? `Not here, for want of a single date: ${undated.join(', ')}.` : null;
  const calendar = new ICalCalendar({ name: title, description, prodId: '//Lectern//Deadlines//EN' });
  const uses = new Map<string, number>();
  for (const { title: summary, detail, href, at, until, allDay } of deadlines) {
    if (at === undefined) continue;
    const dayAfter = (moment: number): Date => new Date(Date.parse(dayOf(moment, timeZone)) + 86_400_000);
    uses.set(summary, (uses.get(summary) ?? 0) + 1);
    calendar.createEvent({
      // The id leaves the date out, so that a moved deadline moves in a subscriber's calendar.
      id: encodeURIComponent(`${title}/${summary}/${uses.get(summary)}`),
      summary,
      description: detail,
      url: url && href ? new URL(href.slice(base.length), url).href : null,
      allDay,
      start: new Date(allDay ? dayOf(at, timeZone) : at),
      // RFC 5545 wants an end to be later than its start, so a moment has none.
      end: allDay ? dayAfter(until ?? at) : until && until > at ? new Date(until) : null,
    });
  }
  // The last line ends like every other, which the library leaves out.
  return `${calendar.toString()}\r\n`;
}

export function iconOf({ colour = '#c8430f' }: Course): string {
  const lectern = 'M7 11l18-4v4.5L18 13v9h4v3H10v-3h4v-8l-7 1.5z';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="${colour}"/><path d="${lectern}" fill="#fff"/></svg>`;
}
