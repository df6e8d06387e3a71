/** Turns one formula into MathML, which browsers draw by themselves. */
import { hash } from 'node:crypto';
import { escapeUTF8 } from 'entities';
import { DEEPEST } from '../source/depth-limit.ts';
import { COMMANDS, labelCommands, OPENING, TooComplex, type Macros } from './commands.ts';
import { isOfClass, nodesOf, type MathNode } from './mathml.ts';
import { plainText } from './plain-text.ts';
import { UNIT_COMMANDS } from './units.ts';

/** What the formulas so far leave for the next. It is cached, so nothing may change it. */
export interface MathsState {
  macros: Macros;
  /** A digest of the TeX that defined them. */
  key: string;
  /** How many have been given a number. */
  equations: number;
}

export const FRESH_STATE: MathsState = { macros: {}, key: '', equations: 0 };

export interface TypesetOptions {
  isDisplay?: boolean;
  /** It may break after an operator. */
  wraps?: boolean;
  numberOf?: (label: string) => string;
}

export interface Typeset {
  /** Empty if the formula only defines macros. */
  html: string;
  text: string;
  labels: [label: string, number: string][];
  state: MathsState;
}

/** Throws at TeX that is wrong. */
export async function typeset(
  tex: string,
  state: MathsState,
  options: TypesetOptions = {},
): Promise<Typeset> {
  const { default: temml } = await import('temml');
  const { isDisplay = false, wraps = false, numberOf = () => '??' } = options;
  checkDepth(tex);
  const names: string[] = [];
  const given = { ...COMMANDS, ...UNIT_COMMANDS, ...labelCommands(names, numberOf), ...state.macros };
  const macros = { ...given };
  const treeOf = (source: string): MathNode =>
    temml.__renderToMathMLTree(OPENING + source, {
      // Temml refuses these within a line, where other tools show them as a display.
      displayMode: isDisplay || NEEDS_DISPLAY.test(tex),
      wrap: wraps ? 'tex' : 'none',
      macros,
      maxExpand: Infinity,
      throwOnError: true,
    }) as MathNode;

  const source = asMeant(tex);
  let tree = treeOf(source);
  let { equations } = state;
  if (names.length > 0 && !nodesOf(tree).some(isNumber)) tree = treeOf(`${source}\n\\tag{${++equations}}`);
  padRows(tree);
  const labels = numberEquations(tree, () => ++equations).map(([place, number]): [string, string] => [
    names[Number(place)] ?? '',
    number,
  ]);

  // Temml keeps its own notes on tags among the macros.
  const defined = Object.entries(macros).filter(
    ([name, macro]) => macro !== given[name] && !/^\\(?:df@tag|@eqnsw)$/.test(name),
  );
  const after =
    defined.length === 0
      ? state
      : { macros: { ...state.macros, ...Object.fromEntries(defined) }, key: hash('sha1', state.key + tex) };
  const text = plainText(tree);
  const isEmpty = !text && nodesOf(tree).every(({ type = 'mrow' }) => type === 'math' || type === 'mrow');
  // The ids are the places of labels, which would repeat in a page.
  const markup = tree.toMarkup().replace(/(?<=<mtr[^>]*) id="\d+"/g, '');
  const html = isEmpty ? '' : markup.replace('>', () => ` alttext="${escapeUTF8(text)}">`);
  return { html, text, labels, state: { ...after, equations } };
}

const NEEDS_DISPLAY =
  /\\(?:tag|label)\b|\\begin\{(?:equation|align|alignat|gather|multline|eqnarray|split)\*?\}/;

function checkDepth(tex: string): void {
  let depth = 0;
  for (const [mark] of tex.matchAll(/\\(?:[a-z]+|.)|[{}]/gi)) {
    if (/^(?:\{|\\left|\\begin)$/.test(mark)) depth++;
    else if (/^(?:\}|\\right|\\end)$/.test(mark)) depth--;
    if (depth > DEEPEST) throw new TooComplex(`It is nested more than ${DEEPEST} deep`);
  }
}

/**
 * In TeX `%` starts a comment, which would hide the rest of `50% of x` without a word. So it is one only in a
 * formula of several lines, away from a number. In `\text`, the other special marks are text too, as in MathJax.
 */
function asMeant(tex: string): string {
  const percent = tex.trim().includes('\n') ? /(?<=\d)%(?![ \t]*$)/gm : /(?<!\\)%/g;
  const special = /\\(?:newcommand|renewcommand|providecommand|[gex]?def)\b/.test(tex)
    ? /(?<!\\)(?:[%&_]|#(?![1-9#]))/g
    : /(?<!\\)[%&_#]/g;
  return tex
    .replace(/\\(?:text(?:rm|bf|it|tt|sf)?|mbox)\{[^{}$\n]*\}/g, (words) =>
      words.includes('\\(') ? words : words.replace(special, '\\$&'),
    )
    .replace(percent, '\\%')
    .replace(/\\begin\{eqnarray(\*?)\}([^]*?)\\end\{eqnarray\*?\}/g, (_, star: string, rows: string) => {
      const aligned = rows.replace(/&([^&\n]*)&/g, '&$1 ');
      return `\\begin{align${star}}${aligned}\\end{align${star}}`;
    });
}

const isAutomatic = ({ children: [first] = [] }: MathNode): boolean => !!first && isOfClass(first, 'tml-eqn');
const isNumber = (node: MathNode): boolean => isAutomatic(node) || isOfClass(node, 'tml-tag');

/** A row's number is in its last cell, which in a short row is not at the margin. */
function padRows(tree: MathNode): void {
  const empty: MathNode = { type: 'mtd', toMarkup: () => '<mtd></mtd>' };
  for (const { type, children: rows = [] } of nodesOf(tree)) {
    const isNumbered =
      type === 'mtable' && rows.some((row) => row.children?.at(-1)?.children?.some(isNumber));
    if (!isNumbered) continue;
    const width = Math.max(...rows.map(({ children = [] }) => children.length));
    for (const { children: cells = [] } of rows) while (cells.length < width) cells.splice(-1, 0, empty);
  }
}

/**
 * Writes in the numbers that Temml leaves to a CSS counter, which would start again on each slide. Returns the
 * number of each label: the next one after it, which ends its row, or else the last.
 */
function numberEquations(tree: MathNode, next: () => number): [label: string, number: string][] {
  const numbered: [string, string][] = [];
  let waiting: string[] = [];
  let number = '';
  for (const node of nodesOf(tree)) {
    if (node.label) waiting.push(node.label);
    if (node.children?.some(isNumber)) node.classes = ['tml-right'];
    if (!isNumber(node)) continue;
    if (isAutomatic(node)) {
      const text = `(${next()})`;
      node.children = [{ text, toMarkup: () => text }];
      node.classes = ['tml-tag'];
    }
    number = plainText(node).replace(/^\((.*)\)$/, '$1');
    for (const label of waiting) numbered.push([label, number]);
    waiting = [];
  }
  return [...numbered, ...waiting.map((label): [string, string] => [label, number])];
}

/** Why `typeset` threw, without Temml's copy of the formula. */
export function reasonOf(error: unknown): string {
  return (error as Error).message.trim().split(/ at (?:position|end)|\n/)[0] ?? '';
}
