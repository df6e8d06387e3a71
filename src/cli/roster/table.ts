/** Turns a class list's bytes into rows of tidy cells. */
import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'csv-parse/sync';
import { tidyName } from '../../room/state/names.ts';

export interface Row {
  line: number;
  cells: string[];
}

const SAVE_AS_CSV =
  'In Excel choose File, Save As, CSV UTF-8. In Google Sheets choose File, Download, CSV. Then give that file.';

const DELIMITERS = ['\t', ';', ',', '|'];
/** How .xlsx, .ods and .numbers files start, then .xls, then PDF. */
const NOT_TEXT = ['504b0304', 'd0cf11e0', '25504446'];

/** Also undoes the two ways in which an export keeps a spreadsheet from changing a cell: ="007" and '007. */
function tidy(cell: string): string {
  return tidyName(stripVTControlCharacters(cell)).replace(/^="(.*)"$|^'(?=[\d=+@-])/, '$1');
}

function split(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    // It would take the tab after an empty cell for a space.
    ltrim: delimiter !== '\t',
    on_record: (cells: string[], { lines }) => void rows.push({ line: lines, cells: cells.map(tidy) }),
  });
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** The right delimiter is on the most lines. A comma may be on nearly all too, in "Last, First", so it loses a tie. */
function delimiterOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, '').split(/[\r\n]+/);
  const linesWith = (delimiter: string): number => lines.filter((line) => line.includes(delimiter)).length;
  const most = Math.max(1, ...DELIMITERS.map(linesWith));
  return DELIMITERS.find((delimiter) => linesWith(delimiter) === most) ?? ',';
}

export function readTable(bytes: Buffer, notices: string[]): Row[] {
  if (NOT_TEXT.includes(bytes.toString('hex', 0, 4))) {
    throw new Error(`This is a workbook or a document, and not CSV.\n${SAVE_AS_CSV}`);
  }
  // A byte order mark overrules the encoding that is given here.
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  if (!isUtf8(bytes) && text.length === bytes.length) {
    notices.push(
      'It is not Unicode, so it was read as Windows-1252. If names look wrong, save it as CSV UTF-8.',
    );
  }
  try {
    return split(text, delimiterOf(text));
  } catch (cause) {
    throw new Error(`It is not valid CSV. ${(cause as Error).message}.\nLook for a stray quotation mark.`, {
      cause,
    });
  }
}
