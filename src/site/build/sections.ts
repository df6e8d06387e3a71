import { decodeHTML } from 'entities';
import type { CoursePage } from '../../lecture/model.ts';
import type { Heading } from '../views/props.ts';

const HEADING = /<h([23])\b[^>]*? id="([^"]+)"[^>]*>([^]*?)<\/h\1>/g;
/** A heading with maths has this. */
const PLAIN_TEXT = /^<[^>]* data-text="([^"]*)"/;

export const htmlOfPage = ({ slides }: Pick<CoursePage, 'slides'>): string =>
  slides.map(({ html, reading }) => html + reading).join('');

/** A page's HTML, cut at its headings. The first part, above any heading, has an empty id. */
export function sectionsOf(page: CoursePage): (Heading & { html: string })[] {
  const html = htmlOfPage(page);
  const found = [...html.matchAll(HEADING)];
  const sections = found.map(({ 0: whole, 1: level, 2: id = '', 3: inner = '', index }, place) => ({
    id: decodeHTML(id),
    title: decodeHTML(PLAIN_TEXT.exec(whole)?.[1] ?? inner.replace(/<[^>]*>/g, '')),
    ...(inner.includes('<math') && { titleHtml: inner.replace(/(<math[^]*?<\/math>)|<[^>]*>/g, '$1') }),
    rank: level === '3' ? ('subsection' as const) : undefined,
    html: html.slice(index, found[place + 1]?.index),
  }));
  return [{ id: '', title: page.title, html: html.slice(0, found[0]?.index) }, ...sections];
}
