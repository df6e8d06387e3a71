/** The settings in course.yaml that name the course's lectures and pages. */
import type { CoursePage, Lecture, NavEntry } from '../model.ts';
import { idFromPath } from '../names.ts';
import type { Reporter } from '../problem.ts';
import { suggest } from '../typos.ts';
import type { Fields } from './fields.ts';

/** The ids by which `nav` names what has no file. The home page has that of `pages/index.md`. */
export const HOME = '';
export const ALL_LECTURES = 'lectures';
export const PRACTICE = 'practice';

/** The id that an author means by an address, a file's name or a title. */
export function idMeantBy(written: string, all: Lecture[], extraIds: string[] = []): string | undefined {
  const ids = [...all.map(({ id }) => id), ...extraIds];
  const guesses = [written, written.replace(/^\.?\/?(?:pages|slides)\//, '')].map(idFromPath);
  const byTitle = all.find(({ title }) => title.toLowerCase() === written.toLowerCase());
  return guesses.find((id) => ids.includes(id)) ?? byTitle?.id;
}

function foldersOf(pages: CoursePage[]): string[] {
  return pages.flatMap(({ id }) => [...id.matchAll(/\//g)].map(({ index }) => id.slice(0, index)));
}

export function readNav(
  fields: Fields,
  pages: CoursePage[],
  lectures: Lecture[],
  reporter: Reporter,
): NavEntry[] {
  const all = [...pages, ...lectures];
  const groups = [...foldersOf(pages), ALL_LECTURES, PRACTICE];
  return fields.entries('nav').flatMap(({ text, fields: entry, line }): NavEntry[] => {
    entry?.warnOfOthers(['title', 'page', 'url']);
    const [title, href] = [entry?.text('title'), entry?.text('url')];
    if (title && href && /^(?:https?:\/\/|mailto:|\/)/i.test(href)) return [{ title, href }];
    const written = text ?? entry?.text('page');
    if (written === undefined) {
      const remedy = 'Name a page, or give "title" and a "url" that starts with https:// or /.';
      reporter.warn(line, 'This entry of the menu leads nowhere.', remedy);
      return [];
    }
    const id = /^home$/i.test(written) ? HOME : idMeantBy(written, all, [...groups, HOME]);
    if (id !== undefined) return [{ id, title }];
    const known = [...new Set([...groups, ...all.map((each) => each.id)])].filter(Boolean);
    reporter.warn(line, `There is no page, lecture or folder "${written}".`, suggest(written, known));
    return [];
  });
}
