import { endOfDay } from './dates.ts';
import type { Fields } from './fields.ts';
import { LANGUAGE_SETTINGS } from './language.ts';

/** The front matter gives these for every slide. */
export const DECK_SETTINGS = ['textSize', 'transition', 'header', 'footer', 'slideNumbers', 'lineNumbers'];

/** Lectures and pages both have these. */
const COMMON = ['title', 'description', 'week', 'draft', 'published', 'release', 'credit', 'macros'];

/** The names that a lecture's front matter may have, whichever tool it was written for. */
export const FRONT_MATTER = [...COMMON, 'date', 'answers', ...LANGUAGE_SETTINGS, ...DECK_SETTINGS];

export const PAGE_FRONT_MATTER = [...COMMON, 'due', ...LANGUAGE_SETTINGS];

export function isDraft(frontMatter: Fields): boolean {
  // Other tools say `published: false`. Some give a date there, which does not make a draft.
  const published = frontMatter.text('published');
  const isUnpublished = published !== undefined && !/\d{4}/.test(published) && !frontMatter.flag('published');
  return frontMatter.flag('draft') || isUnpublished;
}

/** When lone readers get the lecture's answers, if its settings decide that. */
export function answersFrom(
  frontMatter: Fields,
  day: string | undefined,
  timeZone: string,
): number | undefined {
  const written = frontMatter.text('answers');
  if (written === undefined) return day === undefined ? undefined : endOfDay(day, timeZone);
  if (written.toLowerCase() === 'open') return 0;
  if (/\d/.test(written)) return frontMatter.moment('answers', timeZone)?.at;
  const remedy = 'Write open, or a date such as 2027-03-04.';
  return frontMatter.error('answers', `"answers" is "${written}".`, remedy);
}
