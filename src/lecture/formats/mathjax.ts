/** reveal.js's maths, which MathJax or KaTeX finds in the page once its Markdown has become HTML. */
import { decodeHTML } from 'entities';
import type { Html, Node, Nodes, Root } from 'mdast';
import { IN_DOLLARS } from '../source/maths-syntax.ts';
import { replaceNodes } from '../source/nodes.ts';
import { countNewlines } from '../source/text.ts';

const IN_BRACKETS = /\\\([^]+?\\\)|\\\[[^]+?\\\]/.source;
const FORMULA = `\\$\\$[^$]+\\$\\$|${IN_DOLLARS}|${IN_BRACKETS}`;
const WHOLE_FORMULA = new RegExp(`^(?:${FORMULA}|\\\\begin\\{[^]+\\\\end\\{\\w+\\*?\\})$`);
const NOT_TEXT = /<!--[^]*?-->|<(pre|code|textarea|svg)\b[^]*?(?:<\/\1>|$)|<\/?[a-z][^<>]*>/.source;

function formulaOf(typed: string, { position }: Node): Nodes {
  // An environment such as `\begin{align}` has no marks around it.
  const width = /^(?:\$\$?|\\[([])/.exec(typed)?.[0].length ?? 0;
  const isDisplay = /^(?:\$\$|\\\[|\\begin)/.test(typed);
  const value = typed.slice(width, typed.length - width);
  return { type: 'inlineMath', value, position, data: isDisplay ? { hProperties: { dataDisplay: '' } } : {} };
}

/** Authors add backslashes to get TeX through reveal.js's Markdown, which would take them off. */
function unescaped(tex: string): string {
  const doubled = tex.includes('\\\\}') ? /\\\\\\\\|\\\\[{},;|%]|\\[_*]/g : /\\\\\\\\|\\\\[,;%]|\\[_*]/g;
  return tex.replace(doubled, (escape) => escape.slice(escape.length === 4 ? 2 : 1));
}

/** Finds the formulas in the text of a block of HTML. */
export function splitHtmlAtMaths(node: Html): Nodes[] {
  const { value, position } = node;
  const parts: Nodes[] = [];
  let from = 0;
  const at = (offset: number): Node => ({
    type: 'html',
    position: position && {
      ...position,
      start: { ...position.start, line: position.start.line + countNewlines(value, 0, offset) },
    },
  });
  for (const { 0: typed, index } of value.matchAll(new RegExp(`${NOT_TEXT}|${FORMULA}`, 'gi'))) {
    if (typed.startsWith('<') || /<\/|<br/.test(typed)) continue;
    parts.push({ ...at(from), type: 'html', value: value.slice(from, index) });
    parts.push(formulaOf(decodeHTML(typed), at(index)));
    from = index + typed.length;
  }
  return [...parts, { ...at(from), type: 'html', value: value.slice(from) }];
}

/** reveal.js's manual says to put a formula in backticks, and `\\(x\\)` works too. */
export function convertRevealMaths(tree: Root): void {
  replaceNodes(tree, (node) => {
    if (node.type === 'math' || node.type === 'inlineMath') return { ...node, value: unescaped(node.value) };
    if (node.type === 'html') return splitHtmlAtMaths(node);
    if (node.type === 'inlineCode' && WHOLE_FORMULA.test(node.value.trim()))
      return formulaOf(node.value.trim(), node);
    if (node.type !== 'text' || !node.value.includes('\\')) return node;
    return node.value
      .split(new RegExp(`(${IN_BRACKETS})`))
      .map((value, place) => (place % 2 === 1 ? formulaOf(value, node) : { ...node, value }));
  });
}
