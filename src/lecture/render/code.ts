import type { Element } from 'hast';
import { toText } from 'hast-util-to-text';
import type { Reporter } from '../problem.ts';
import { lineOf } from '../source/nodes.ts';
import { nearest } from '../typos.ts';
import { renderDiagram } from './diagram.ts';
import { classesOf, replaceElement, element, text } from './html-tree.ts';
import { renderRunnable } from './runnable.ts';
import { highlight, languageNames } from './highlight.ts';
import type { RenderContext } from './context.ts';

/** A slide cannot show more lines than this at a size for a hall. */
const MOST_LINES = 22;
/** About as many as a scrolling listing shows. */
const LINES_IN_VIEW = 14;

/** For each click, whether each line is lit. The lines are numbered from `start` to `end`. */
function litLines(
  written: string,
  start: number,
  end: number,
  line: number,
  reporter: Reporter,
): boolean[][] {
  return written.split('|').map((group) => {
    const lit = Array<boolean>(end - start + 1).fill(false);
    for (const range of group.split(',').map((each) => each.trim())) {
      if (/^(?:none|hide|0)$/.test(range)) continue;
      const [first, last] = rangeOf(range, start, end);
      if (first < start || first > last || last > end) {
        reporter.warn(
          line,
          `The highlight "${range}" does not fit this code.`,
          `Name lines from ${start} to ${end}, as in ${start}|${start + 1}-${start + 2}|all.`,
        );
      }
      if (first >= start) lit.fill(true, first - start, last - start + 1);
    }
    return lit;
  });
}

/** The first and last line of `3`, `2-4`, `2-` or `all`. Anything else starts before every line. */
function rangeOf(range: string, start: number, end: number): [number, number] {
  if (['all', '*', ''].includes(range)) return [start, end];
  const [, first, dash, last] = /^(\d+)(?:\s*([–-])\s*(\d*))?$/.exec(range) ?? [];
  if (!first) return [-1, end];
  return [Number(first), Number(dash ? last || end : first)];
}

/** Whether the highlights lead through code too long for a slide, each of them few enough lines to be in view. */
function scrollsByItself(clicks: boolean[][]): boolean {
  const singling = clicks.filter((lit) => lit.includes(true) && lit.includes(false));
  const isInView = (lit: boolean[]): boolean => lit.lastIndexOf(true) - lit.indexOf(true) < LINES_IN_VIEW;
  return singling.length > 0 && singling.every((lit) => lit.length > MOST_LINES && isInView(lit));
}

/** An option's value as a whole number. Any other value is reported, unless it is one of `words`. */
function numberIn(
  code: Element,
  name: 'Lines' | 'Height',
  words: string[],
  reporter: Reporter,
): number | undefined {
  const written = code.properties[`data${name}`];
  if (written === undefined || words.includes(String(written))) return undefined;
  if (/^\d{1,6}(?:px)?$/.test(String(written))) return parseInt(String(written));
  const option = name.toLowerCase();
  reporter.warn(
    lineOf(code),
    `${option}=${String(written)} is not applied.`,
    `Give a whole number, as in ${option}=120.`,
  );
  return undefined;
}

/** Turns a `<pre>` into the model's figure. Its highlights count from 0 until `numberSteps` runs. */
export async function renderCode(pre: Element, code: Element, context: RenderContext): Promise<void> {
  const { area, reporter, settings } = context;
  const source = toText(code, { whitespace: 'pre' }).replace(/\n$/, '');
  const language = /language-([^\s,]+)/.exec(String(code.properties.className))?.[1] ?? '';
  const { dataTitle, dataHighlight, dataLines } = code.properties;
  const listing = { pre, code, source, language };
  if (code.properties.dataRun && (await renderRunnable(listing, context))) return;
  if (language === 'mermaid' && (await renderDiagram(listing, context))) return;
  const highlighted = await highlight(source, language);
  if (language === 'plantuml') {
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
  const start = numberIn(code, 'Lines', ['true', 'false'], reporter) ?? 1;
  const end = start + rows.length - 1;
  const height = numberIn(code, 'Height', [], reporter);
  let clicks = dataHighlight ? litLines(String(dataHighlight), start, end, lineOf(pre), reporter) : [];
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
  const isNumbered =
    dataLines === undefined ? settings.lineNumbers === true && rows.length > 1 : dataLines !== 'false';
  const gutter = isNumbered ? String(end).length + 2 : 0;
  const styles = [
    `--lines:${rows.length};--columns:${columns + gutter}`,
    isNumbered && `--gutter:${gutter}ch;--before:${start - 1}`,
    height && `--height:${height}px`,
    pre.properties.style,
  ];
  const properties = {
    ...pre.properties,
    className: ['code', ...classesOf(pre)],
    style: styles.filter(Boolean).join(';'),
    dataNumbered: isNumbered,
    dataScrolls: height !== undefined || scrollsByItself(clicks),
    dataLit: clicks.length > 0 ? `0 ${clicks.length - 1}` : undefined,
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
