/** How other tools write speaker notes. A pattern here is tried only where the parser has found prose. */
import { endOf, find, lineEnd, matchesAt, startsLine, type Range } from './text.ts';

/** reveal.js's `Note:` and remark's `???`. In those tools, the rest of the slide is a note. */
const LABEL = /(?:speaker )?notes?:(?![:/])|\?\?\?(?!\?)/imy;
/** With a line to itself, a label is seldom prose. */
export const BARE_LABEL = /[ \t]*(?:notes?:|\?\?\?)[ \t]*$/imy;

/** Pandoc and Quarto open a div with three or more colons and its attributes, and close it with colons alone. */
const DIV_FENCE = /(?<=^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?):{3,}[ \t]*(\S?)/my;
const NOTES_DIV =
  /[ \t]*:{3,}[ \t]*(?:notes(?![\w-])|\{(?:[^}\n]*[\s.="'])?notes(?![\w=-])[^}\n]*\})[ \t:]*/iy;

export const NOTES_FENCE = /[ \t]*(?:`{3,}|~{3,})[ \t]*\{?\.?notes\}?(?=\s|$)/iy;

export type OtherNotesMark = ({ type: 'label' } | { type: 'div'; role: 'notes' | 'opening' | 'closing' }) &
  Range;

/** The label, or the line of colons, that starts at an offset. */
export function otherNotesMarkAt(text: string, start: number): OtherNotesMark | undefined {
  const label = find(LABEL, text, start);
  if (label) return startsLine(text, start) ? { type: 'label', start, end: endOf(label) } : undefined;

  const fence = find(DIV_FENCE, text, start);
  if (!fence) return undefined;
  const notes = find(NOTES_DIV, text, start);
  if (notes) return { type: 'div', role: 'notes', start, end: endOf(notes) };
  return { type: 'div', role: fence[1] ? 'opening' : 'closing', start, end: lineEnd(text, start) };
}

/** Whether a line starts a note that no paragraph, table or block of HTML above it may take in. */
export function startsOtherNote(text: string, offset: number, noteLabel: RegExp | undefined): boolean {
  return [BARE_LABEL, NOTES_DIV, NOTES_FENCE, noteLabel].some((pattern) => matchesAt(pattern, text, offset));
}
