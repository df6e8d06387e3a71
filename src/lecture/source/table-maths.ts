/** A bar in a table's maths, as in `$P(A|B)$`. GitHub's tables would end the cell there. */
import type { Root } from 'mdast';
import { gfmTable } from 'micromark-extension-gfm-table';
import type { Code, Construct, Extension, State } from 'micromark-util-types';
import type { Reporter } from '../problem.ts';
import { IN_DOLLARS } from './maths-syntax.ts';
import { lineOf, nodesIn } from './nodes.ts';
import { lineEnd } from './text.ts';

const TABLES = gfmTable();
const BAR = '|'.charCodeAt(0);
const LETTER = 'x'.charCodeAt(0);
const RULE_ROW = /^[ \t>]*\|?(?:[ \t]*:?-+:?[ \t]*\|)*[ \t]*:?-+:?[ \t]*\|?[ \t]*$/;
const ESCAPE_CODE_OR_MATHS = new RegExp(`\\\\.|\`[^\`]*\`|(\\$\\$.+?\\$\\$|${IN_DOLLARS})`, 'g');

const cellsIn = (row: string): number => row.replace(/^[ \t>]*\|?|\|?[ \t]*$/g, '').split(/(?<!\\)\|/).length;

/** The offsets of the bars within maths, in rows that would otherwise have more cells than their table. */
function barsInMaths(text: string): Set<number> {
  const bars = new Set<number>();
  let width = Infinity;
  for (let start = 0; start < text.length; start = lineEnd(text, start) + 1) {
    const end = lineEnd(text, start);
    const [row, next] = [text.slice(start, end), text.slice(end + 1, lineEnd(text, end + 1))];
    if (!row.trim()) width = Infinity;
    else if (next.includes('|') && RULE_ROW.test(next)) width = cellsIn(next);
    if (cellsIn(row) <= width) continue;
    for (const { 1: formula = '', index } of row.matchAll(ESCAPE_CODE_OR_MATHS)) {
      for (const bar of formula.matchAll(/\|/g)) bars.add(start + index + bar.index);
    }
  }
  return bars;
}

/** GitHub's tables, shown a letter in place of each of those bars. */
export function tables(text: string): Extension {
  const bars = text.includes('$') ? barsInMaths(text) : new Set();
  if (bars.size === 0) return TABLES;
  const row = TABLES.flow?.null as Construct;
  const tokenize: Construct['tokenize'] = function (effects, ok, nok) {
    let actual: Code = null;
    let isDone = false;
    const ending =
      (state: State): State =>
      () => {
        isDone = true;
        return state(actual);
      };
    const masked =
      (state: State): State =>
      (code) => {
        actual = code;
        const next = state(code === BAR && bars.has(this.now().offset) ? LETTER : code);
        return isDone || !next ? next : masked(next);
      };
    const consume = (): undefined => effects.consume(actual);
    return masked(row.tokenize.call(this, { ...effects, consume }, ending(ok), ending(nok)));
  };
  return { flow: { null: { ...row, tokenize } } };
}

/** In a cell `\|` is a plain bar, as on GitHub, unless the formula has bare bars too. */
export function unescapeBars(tree: Root, reporter: Reporter): void {
  const cells = nodesIn(tree).filter(({ type }) => type === 'tableCell');
  for (const node of cells.flatMap((cell) => nodesIn(cell))) {
    if (node.type !== 'inlineMath' || /(?<!\\)\|/.test(node.value)) continue;
    if (/\\\|.*\\\|/.test(node.value))
      reporter.notice(
        lineOf(node),
        'In a table, \\| is a single bar.',
        'For the double bar of a norm, write \\Vert.',
      );
    node.value = node.value.replaceAll('\\|', '|');
  }
}
