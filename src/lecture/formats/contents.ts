/** The table of contents that Slidev and Quarto can put on a slide. It is filled once every slide has its title. */
import type { Element, Properties } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { Lecture } from '../model.ts';
import { element, text } from '../render/html-tree.ts';

const EMPTY_LIST = /(<nav class="contents-list[^"]*" data-levels="(\d+)"[^>]*>)(?=<\/nav>)/g;

/** For the `<nav>` that is to hold one. */
export function contentsList(levels: number): Properties {
  return { className: ['contents-list'], dataLevels: String(levels || 6), ariaLabel: 'Slides' };
}

/** `levels` has each slide's depth in the list, if it is in it. */
export function fillContents(
  { id: lectureId, slides, markup }: Lecture,
  levels: (number | undefined)[],
  base: string,
): void {
  function listOf(deepest: number): Element {
    const root = element('ol', {});
    // The list that is open at each level.
    const open = [root];
    for (const [index, { id, title }] of slides.entries()) {
      const level = levels[index];
      if (!level || level > deepest) continue;
      open.splice(level);
      const inner = element('ol', {});
      const html = markup.find(([plain]) => plain === title)?.[1];
      const words = html ? ({ type: 'raw', value: html } as const) : text(title);
      const link = element('a', { href: `${base}${lectureId}/#${id}` }, [words]);
      open.at(-1)?.children.push(element('li', {}, [link, inner]));
      if (open.length === level) open.push(inner);
    }
    return root;
  }
  for (const slide of slides) {
    slide.html = slide.html.replace(
      EMPTY_LIST,
      (_, tag: string, deepest: string) =>
        tag + toHtml(listOf(Number(deepest)), { allowDangerousHtml: true }).replaceAll('<ol></ol>', ''),
    );
  }
}
