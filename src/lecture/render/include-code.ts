import { extname, resolve } from 'node:path';
import type { Code } from 'mdast';
import { exists, readText } from '../files.ts';
import { warningsOnly } from '../problem.ts';
import { textAttributes } from '../source/attributes.ts';
import { lineOf, type JsxElement } from '../source/nodes.ts';
import { commonIndent } from '../source/text.ts';
import { suggest } from '../typos.ts';
import type { RenderContext } from './context.ts';
import { withOptions } from './fence.ts';

/** A line such as `// #region name`, `<!-- #endregion -->` or Python's `# region name`. */
const REGION_MARK =
  /^\s*(?:(?:\/\/|\/\*|<!--|--|[#;%])?\s*#|# (?=\w+ ?\S*$))(end)?region\b[ \t]*([\w./-]*\w)?/;

/** `<Code src>` is a fence whose text comes from a file. */
export function includeCode(tag: JsxElement, context: RenderContext): Code[] {
  const { dir, folder, format, files } = context;
  const reporter = format.name === 'slidev' ? warningsOnly(context.reporter) : context.reporter;
  const line = lineOf(tag);
  const known = ['src', 'region', 'highlight', 'title', 'lang', 'lines', 'height', 'run'];
  const { src, region, lang, ...options } = textAttributes(tag, known, reporter, ['lines', 'run']);
  if (!src) {
    reporter.error(line, '<Code> names no file.', 'Write it as <Code src="./samples/example.ts" />.');
    return [];
  }
  const beside = resolve(folder, src.replace(/^@\//, '').replaceAll('\\', '/'));
  // In Slidev "@/" is the deck's folder, and its snippets may have moved into slides/ with it.
  const path =
    src.startsWith('@/') && !(format.name === 'slidev' && exists(files.open(beside)))
      ? resolve(dir, src.slice(2))
      : beside;
  const file = files.open(path);
  const text = readText(file, src, file.status === 'refused' ? context.reporter : reporter, line);
  if (text === undefined) return [];
  const fail = (cause: string, remedy: string): void => reporter.error(line, `${src} ${cause}`, remedy);
  const rows = region ? rowsOfRegion(text.split('\n'), region, fail) : text.split('\n');
  if (!rows) return [];

  const shown = rows.filter((row) => !REGION_MARK.test(row));
  const indent = commonIndent(shown);
  const unindented = shown.map((row) => row.slice(indent)).join('\n');
  const value = unindented.replace(/^\n+/, '').trimEnd();
  const language = (lang ?? extname(path).slice(1)).toLowerCase();
  return [withOptions({ type: 'code', lang: language, value, position: tag.position }, options)];
}

function rowsOfRegion(
  rows: string[],
  name: string,
  fail: (cause: string, remedy: string) => void,
): string[] | undefined {
  const names: string[] = [];
  let first: number | undefined;
  let depth = 0;
  for (const [index, row] of rows.entries()) {
    const mark = REGION_MARK.exec(row);
    if (!mark) continue;
    const [, isEnd, markName] = mark;
    if (!isEnd && markName) names.push(markName);
    if (first === undefined && !isEnd && markName === name) first = index;
    if (first === undefined) continue;
    depth += isEnd ? -1 : 1;
    if (depth === 0) return rows.slice(first + 1, index);
  }
  if (first === undefined) {
    const howToAdd = `Put "// #region ${name}" and "// #endregion" around the lines.`;
    fail(`has no region "${name}".`, names.length > 0 ? suggest(name, names) : howToAdd);
    return undefined;
  }
  fail(`never ends its region "${name}".`, 'Put "// #endregion" after its last line.');
  return undefined;
}
