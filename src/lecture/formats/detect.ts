import type { Fields } from '../settings/fields.ts';
import { BARE_LABEL } from '../source/other-notes.ts';
import type { SlideInFile } from '../source/split.ts';
import { countNewlines, matchesAt } from '../source/text.ts';
import { astromotion, looksLikeAstromotion } from './astromotion.ts';
import type { Format, TextMatches } from './format.ts';
import { lectern } from './lectern.ts';
import { looksLikeMarp, marp } from './marp.ts';
import { looksLikeQuarto, quarto } from './quarto.ts';
import { looksLikeReveal, remark, reveal } from './reveal.ts';
import { looksLikeSlidev, slidev } from './slidev.ts';

/** Between blank lines, they usually start one of reveal.js's vertical slides. */
const TWO_DASHES = /(?<=\n\n)--[ \t]*\n\n/;

/**
 * The tool that a file was written for, by its name, its front matter, or signs in its text from the offset `from`.
 * `slides` reads the file as Lectern's own, which is needed only if there is such a sign.
 */
export function detectFormat(
  path: string,
  frontMatter: Fields,
  text: string,
  from: number,
  slides: () => Iterable<SlideInFile>,
): Format {
  // A lecture about Marp or Slidev quotes their syntax, and is not written in it.
  const textMatches: TextMatches = (pattern) => isAnyOutsideCode(linesMatching(pattern, text, from), slides);
  if (looksLikeQuarto(path, frontMatter, textMatches)) return quarto;
  if (!frontMatter.has('marp') && looksLikeAstromotion(path, textMatches)) return astromotion;
  if (looksLikeMarp(frontMatter, textMatches)) return marp;
  if (looksLikeReveal(frontMatter, textMatches)) return reveal;
  if (looksLikeSlidev(frontMatter, textMatches)) return slidev;

  // A label on a line of its own gives a deck away, unless its author writes notes in Lectern's way.
  const mayHaveLabel = new RegExp(`^${BARE_LABEL.source}`, 'im').test(text);
  if ((!mayHaveLabel && !TWO_DASHES.test(text)) || textMatches(/<Notes>/)) return lectern;
  const labels = mayHaveLabel ? [...slides()].flatMap(({ parsed }) => parsed.labelLines) : [];
  const bareLabels = labels.filter((line) => matchesAt(BARE_LABEL, line, 0));
  if (bareLabels.some((line) => line.includes(':'))) return reveal;
  if (bareLabels.length > 0) return remark;
  return textMatches(TWO_DASHES) ? reveal : lectern;
}

function linesMatching(pattern: RegExp, text: string, from: number): number[] {
  const lines: number[] = [];
  let counted = 0;
  for (const { index } of text.slice(from).matchAll(new RegExp(pattern, `${pattern.flags}g`))) {
    lines.push((lines.at(-1) ?? 1) + countNewlines(text, counted, from + index));
    counted = from + index;
  }
  return lines;
}

/** Reads only as many slides as it takes to tell. */
function isAnyOutsideCode(lines: number[], slides: () => Iterable<SlideInFile>): boolean {
  if (lines.length === 0) return false;
  let unexplained = lines;
  for (const { line: start, parsed } of slides()) {
    if ((unexplained[0] ?? 0) < start) return true;
    for (const { first, last } of parsed.fences) {
      unexplained = unexplained.filter((line) => line < start + first || line > start + last);
    }
    if (unexplained.length === 0) return false;
  }
  return true;
}
