/** A title travels as plain text. Wherever it shows, the HTML for its maths is looked up by that text. */
import { escapeUTF8 } from 'entities';
import type { Lecture, Markup } from '../model.ts';
import { splitAtMaths } from '../source/maths-syntax.ts';
import { typeset, type MathsState, type TypesetOptions } from './typeset.ts';

/**
 * Returns the plain text of a title that may have TeX between dollars, and gives the lecture its HTML. TeX that is
 * wrong stays as it was typed.
 */
export async function typesetTitle(
  written: string,
  lecture: Lecture,
  state: MathsState,
  numberOf?: TypesetOptions['numberOf'],
): Promise<string> {
  const parts = splitAtMaths(written);
  if (parts.length === 1) return written;
  let [text, html] = ['', ''];
  for (const [place, part] of parts.entries()) {
    const formula =
      place % 2 === 1 ? await typeset(part, state, { numberOf }).catch(() => undefined) : undefined;
    const words = place % 2 === 1 ? `$${part}$` : part.replaceAll('\\$', '$');
    text += formula?.text ?? words;
    html += formula?.html ?? escapeUTF8(words);
  }
  text = text.trim();
  if (html.includes('<math')) lecture.markup.push([text, html]);
  return text;
}

/** The options of its widgets that have maths, for reports and reviews. */
export function optionMarkup({ slides }: Lecture): Markup {
  return slides
    .flatMap(({ widgets }) => widgets)
    .flatMap(({ settings: { markup } }) => (Array.isArray(markup) ? (markup as Markup) : []))
    .filter(([, html]) => html.includes('<math') && !html.includes('<img'));
}
