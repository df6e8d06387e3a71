// The build for browsers, since the console makes these files too.
import { stringify } from 'csv-stringify/browser/esm/sync';

export type Cell = string | number | boolean | undefined;

/** Without this mark, Excel does not read a file as UTF-8. */
export const BYTE_ORDER_MARK = '\uFEFF';

const WHOLE_NUMBER = /^(0|[1-9]\d{0,10})$/;
const WORDS_IN_VALUES =
  /(?<!\p{L})((jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m?|[et])(?!\p{L})/giu;
const SIGNS_IN_VALUES = /^[\d\s\p{Sc}.,/:%()+-]+$/u;

/** Whether a spreadsheet would take a text for a number, date, time or truth value, as it does 007, 1/2 and 3-5. */
function looksLikeValue(text: string): boolean {
  if (/^\s*(true|false)\s*$/i.test(text)) return true;
  return /\d/.test(text) && SIGNS_IN_VALUES.test(text.replace(WORDS_IN_VALUES, ''));
}

/** Marks someone's words as text, where a spreadsheet would make something else of them. */
export function asText(text: string): string {
  return looksLikeValue(text) && !WHOLE_NUMBER.test(text) ? `'${text}` : text;
}

export function toCsv(rows: Cell[][]): string {
  return stringify(rows, {
    cast: { boolean: String },
    // Students wrote some of these cells. A spreadsheet must not run one, or split it at a semicolon.
    escape_formulas: true,
    quoted_match: /[;\t\r]/,
  });
}

/** For a file that another program will import. It gets the mark only if it needs it, since some take it for part of a heading. */
export function toImportableCsv(rows: Cell[][]): string {
  const text = toCsv(rows);
  return /\P{ASCII}/u.test(text) ? BYTE_ORDER_MARK + text : text;
}
