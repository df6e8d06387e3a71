/** Leaves only the words of each link to what is not published, so that no link is dead or gives an address away. */
import { unescape } from 'node:querystring';
import { entryAt } from '../../lecture/links.ts';
import type { Lecture, Slide } from '../../lecture/model.ts';

const HTML_LINK = /<a (?:[^>]*? )?href="([^"]*)"[^>]*>([^]*?)<\/a>/g;
const MARKDOWN_LINK = /(?<!!)\[((?:\\.|[^\]\\])*)\]\(([^\s)]*)[^)]*\)/g;

export interface Unlinker {
  inHtml: (html: string) => string;
  inMarkdown: (markdown: string) => string;
}

/** For the text of `entry`, which keeps its links to itself. There is none if nothing is `left` out of the site. */
export function unlinkerFor(entry: Lecture, left: Lecture[], base: string): Unlinker | undefined {
  const byId = new Map(left.filter(({ id }) => id !== '' && id !== entry.id).map((each) => [each.id, each]));
  if (byId.size === 0) return undefined;
  const isLeft = (href: string): boolean =>
    href.startsWith(base) &&
    entryAt(unescape(href.slice(base.length).replace(/[?#].*/, '')), byId) !== undefined;
  return {
    inHtml: (html) =>
      html.replace(HTML_LINK, (link, href: string, words: string) => (isLeft(href) ? words : link)),
    inMarkdown: (markdown) =>
      markdown.replace(MARKDOWN_LINK, (link, words: string, href: string) => (isLeft(href) ? words : link)),
  };
}

/** Plain data, with each string in it put through `change`. */
function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change)) as Value;
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)]),
  ) as Value;
}

export function withoutLinks<Entry extends Lecture>(entry: Entry, unlinker: Unlinker | undefined): Entry {
  if (!unlinker) return entry;
  const { inHtml, inMarkdown } = unlinker;
  const slides = entry.slides.map((slide): Slide => ({
    ...slide,
    html: inHtml(slide.html),
    reading: inHtml(slide.reading),
    markdown: inMarkdown(slide.markdown),
    look: mapStrings(slide.look, inHtml),
    // A widget may keep the author's HTML anywhere in its settings and secrets.
    widgets: mapStrings(slide.widgets, inHtml).map((use) => ({ ...use, markdown: inMarkdown(use.markdown) })),
  }));
  return { ...entry, slides, credit: inHtml(entry.credit), creditMarkdown: inMarkdown(entry.creditMarkdown) };
}
