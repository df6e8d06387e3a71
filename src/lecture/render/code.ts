import { extname, resolve } from 'node:path';
import type { Element } from 'hast';
import type { Code } from 'mdast';
import { toText } from 'hast-util-to-text';
import { exists, readText } from '../files.ts';
import { nearest, suggest } from '../names.ts';
import { warningsOnly, type Reporter } from '../problem.ts';
import { textAttributes } from '../source/attributes.ts';
import { lineOf, type JsxElement } from '../source/nodes.ts';
import { commonIndent } from '../source/text.ts';
import { highlight, languageNames } from './highlight.ts';
import { replaceElement, element, text, type RenderContext } from './context.ts';

/** A line such as `// #region name`, `<!-- #endregion -->` or Python's `# region name`. */
const REGION_MARK =
  /^\s*(?:(?:\/\/|\/\*|<!--|--|[#;%])?\s*#|# (?=\w+ ?\S*$))(end)?region\b[ \t]*([\w./-]*\w)?/;

/** `title="a.ts"` with any quotes or none, or Slidev's `[a.ts]`. */
const TITLE = /title=(?:"([^"]*)"|'([^']*)'|(\S+))|\[([^\]]+)\]/;
const HIGHLIGHT = /\{((?:[\d\s,|*–-]|all|none|hide)+)\}/;

/** Moves what follows a fence's backticks, such as `ts {1|2-3} title="x.ts"`, to where the HTML pass finds it. */
export function readFence(code: Code, reporter: Reporter): Code {
  const [, language = '', options = ''] =
    /^([^\s{]*)(.*)$/.exec(`${code.lang ?? ''} ${code.meta ?? ''}`) ?? [];
  const title = TITLE.exec(options)
    ?.slice(1)
    .find((quoted) => quoted !== undefined);
  const afterTitle = options.replace(TITLE, '');
  const highlight = HIGHLIGHT.exec(afterTitle)?.[1];
  const rest = afterTitle.replace(HIGHLIGHT, '').trim();
  if (rest) {
    const remedy = 'After the language, a fence takes lines to light, as {1|2-3|all}, and title="name".';
    reporter.warn(lineOf(code), `"${rest}" after the backticks is not understood.`, remedy);
  }
  return withOptions(
    { ...code, lang: language.toLowerCase() || undefined, meta: undefined },
    title,
    highlight,
  );
}

function withOptions(code: Code, dataTitle?: string, dataHighlight?: string): Code {
  return { ...code, data: { hProperties: { dataTitle, dataHighlight } } };
}

/** `<Code src>` is a fence whose text comes from a file. */
export function includeCode(tag: JsxElement, context: RenderContext): Code[] {
  const { dir, folder, formatName, files } = context;
  const reporter = formatName === 'slidev' ? warningsOnly(context.reporter) : context.reporter;
  const line = lineOf(tag);
  const known = ['src', 'region', 'highlight', 'title', 'lang'];
  const { src, region, highlight, title, lang } = textAttributes(tag, known, reporter);
  if (!src) {
    reporter.error(line, '<Code> names no file.', 'Write it as <Code src="./samples/example.ts" />.');
    return [];
  }
  const beside = resolve(folder, src.replace(/^@\//, '').replaceAll('\\', '/'));
  // In Slidev "@/" is the deck's folder, and its snippets may have moved into slides/ with it.
  const path =
    src.startsWith('@/') && !(formatName === 'slidev' && exists(files.open(beside)))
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
  return [withOptions({ type: 'code', lang: language, value, position: tag.position }, title, highlight)];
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

/** For each click, whether each line is lit. */
function litLines(written: string, count: number, line: number, reporter: Reporter): boolean[][] {
  return written.split('|').map((group) => {
    const lit = Array<boolean>(count).fill(false);
    for (const range of group.split(',').map((each) => each.trim())) {
      if (/^(?:none|hide|0)$/.test(range)) continue;
      const [first, last] = rangeOf(range, count);
      if (first < 1 || first > last || last > count) {
        reporter.warn(
          line,
          `The highlight "${range}" does not fit this code.`,
          `Name lines from 1 to ${count}, as in 1|2-3|all.`,
        );
      }
      if (first > 0) lit.fill(true, first - 1, last);
    }
    return lit;
  });
}

/** The first and last line of `3`, `2-4`, `2-` or `all`. Anything else starts at line 0. */
function rangeOf(range: string, count: number): [number, number] {
  if (['all', '*', ''].includes(range)) return [1, count];
  const [, first, dash, last] = /^(\d+)(?:\s*([–-])\s*(\d*))?$/.exec(range) ?? [];
  if (!first) return [0, count];
  return [Number(first), Number(dash ? last || count : first)];
}

/** Turns a `<pre>` into the model's figure. Its highlights count from 0 until `numberSteps` runs. */
export async function renderCode(
  pre: Element,
  code: Element,
  { area, reporter }: RenderContext,
): Promise<void> {
  const source = toText(code, { whitespace: 'pre' }).replace(/\n$/, '');
  const language = /language-([^\s,]+)/.exec(String(code.properties.className))?.[1] ?? '';
  const { dataTitle, dataHighlight } = code.properties;
  const highlighted = await highlight(source, language);
  if (language === 'mermaid' || language === 'plantuml') {
    reporter.warn(
      lineOf(pre),
      `A ${language} diagram shows as its source.`,
      'Export it as SVG, and add that as an image.',
    );
  } else if (!highlighted) {
    const meant = nearest(language, await languageNames());
    const remedy = `${meant ? `Did you mean "${meant}"? ` : ''}Use "text" for code without colours.`;
    reporter.warn(lineOf(pre), `Lectern cannot colour the language "${language}".`, remedy);
  }

  const rows = source.split('\n');
  let clicks = dataHighlight ? litLines(String(dataHighlight), rows.length, lineOf(pre), reporter) : [];
  if (area !== 'slide' && clicks.length > 1) clicks = [];
  const lines = rows.flatMap((row, index) => {
    const litAt = clicks.flatMap((lit, click) => (lit[index] ? [click] : [])).join(' ');
    const line = element(
      'span',
      { className: ['line'], dataLitAt: litAt || undefined },
      highlighted?.[index] ?? [text(row)],
    );
    return index === 0 ? [line] : [text('\n'), line];
  });
  const columns = rows.reduce(
    (widest, row) => Math.max(widest, row.trimEnd().replaceAll('\t', '  ').length),
    1,
  );
  const properties = {
    className: ['code'],
    style: `--lines:${rows.length};--columns:${columns}`,
    dataLit: clicks.length > 0 ? `0 ${clicks.length - 1}` : undefined,
    dataStep: pre.properties.dataStep,
  };
  const caption = dataTitle ? [element('figcaption', {}, [text(String(dataTitle))])] : [];
  replaceElement(
    pre,
    element('figure', properties, [
      ...caption,
      element('pre', { tabIndex: 0 }, [element('code', {}, lines)]),
    ]),
  );
}
