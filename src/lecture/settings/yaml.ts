import { isMap, isScalar, LineCounter, parseDocument, type YAMLMap } from 'yaml';
import type { Reporter } from '../problem.ts';

export interface Yaml {
  map: YAMLMap | undefined;
  lineAt: (offset: number) => number;
}

const REMEDY =
  'Write each setting once, as name: value, with those of one entry lined up. Put text in "quotes" if it is more than plain words.';
/** A value that is plainly text, though YAML reads its colon or its first character as syntax. */
const UNQUOTED_TEXT = /^(\s*(?:- +)?[\w-]+: +)((?![|>"'{]|\[[^\]]*$).*\S)\s*$/;
const MOST_REPAIRS = 50;

/** Parses settings with every value left as text, so that "09" or "no" stays as it was typed. */
export function parseYaml(yaml: string, firstLine: number, reporter: Reporter): Yaml {
  const rows = yaml
    .replaceAll('\u00a0', ' ')
    .replace(/(?<=^\t*)\t/gm, '  ')
    .split('\n')
    .map(repairLine);
  for (let repairs = 0; ; repairs++) {
    const lineCounter = new LineCounter();
    const rowAt = (offset: number): number => Math.max(0, lineCounter.linePos(offset).line - 1);
    const lineAt = (offset: number): number => firstLine + rowAt(offset);
    const options = { schema: 'failsafe', lineCounter, prettyErrors: false };
    const { contents, errors } = parseDocument(rows.join('\n'), options);
    const [error] = errors;
    if (!error) {
      const isEmpty = !contents || (isScalar(contents) && !contents.value);
      if (!isEmpty && !isMap(contents)) reporter.error(firstLine, 'These are not named settings.', REMEDY);
      return { map: isMap(contents) ? contents : undefined, lineAt };
    }
    const row = rowAt(error.pos[0]);
    if (error.code === 'MULTIPLE_DOCS') {
      reporter.error(firstLine + row, 'A line of --- cannot follow these settings.', 'Remove it.');
      return { map: undefined, lineAt };
    }
    const quoted = quote(rows[row] ?? '');
    if (quoted === rows[row] || repairs === MOST_REPAIRS || error.code === 'DUPLICATE_KEY') {
      reporter.error(firstLine + row, `These settings are not valid YAML: ${error.message}.`, REMEDY);
      return { map: undefined, lineAt };
    }
    rows[row] = quoted;
  }
}

function quote(row: string): string {
  return row.replace(UNQUOTED_TEXT, (_, name: string, value: string) => name + JSON.stringify(value));
}

/** Repairs what YAML would misread without complaint: curly quotes, "Lecture #3", and "*Bold* words". */
function repairLine(row: string): string {
  const straight = row.replace(
    /^(\s*(?:- +)?[\w-]+: +)[“‘](.*)[”’]\s*$/,
    (_, name: string, value: string) => name + JSON.stringify(value),
  );
  return /^\s*(?:- +)?(?:title|description|detail|credit): +(?:[*!]|.* #\d)/.test(straight)
    ? quote(straight)
    : straight;
}
