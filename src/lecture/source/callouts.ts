/** Boxes that set a remark or a theorem apart. They are written as GitHub's alerts are, with `> [!NOTE]`. */
import type { Blockquote, Node, Nodes, Root } from 'mdast';
import type { Reporter } from '../problem.ts';
import { suggest } from '../typos.ts';
import { isBlank, jsxElement, lineOf, linesOf, replaceNodes } from './nodes.ts';

const REMARKS = ['note', 'tip', 'important', 'warning', 'caution'];
const STATEMENTS = ['theorem', 'lemma', 'corollary', 'proposition', 'conjecture', 'definition'];
export const CALLOUT_KINDS = [
  ...REMARKS,
  ...STATEMENTS,
  'example',
  'exercise',
  'solution',
  'proof',
  'remark',
];

export function nameOfKind(kind: string): string {
  return kind.charAt(0).toUpperCase() + kind.slice(1);
}

/** With no title, a callout has the name of its kind. */
export function callout(kind: string, title: Nodes[], body: Nodes[], from: Node): Nodes {
  const words: Nodes[] = title.every(isBlank) ? [{ type: 'text', value: nameOfKind(kind) }] : title;
  const heading = jsxElement('p', { class: 'callout-title' }, words, from);
  return jsxElement('div', { class: 'callout', 'data-kind': kind, role: 'note' }, [heading, ...body], from);
}

export function convertAlerts(tree: Root, reporter: Reporter): void {
  replaceNodes(tree, (node) => (node.type === 'blockquote' ? asCallout(node, reporter) : node));
}

function asCallout(quote: Blockquote, reporter: Reporter): Nodes {
  const [paragraph, ...blocks] = quote.children;
  const [first, ...others] = paragraph?.type === 'paragraph' ? paragraph.children : [];
  if (first?.type !== 'text') return quote;
  const [label, written = ''] = /^\[!([a-z]+)\][+-]?[ \t]*/i.exec(first.value) ?? [];
  if (!label) return quote;
  const kind = written.toLowerCase();
  if (!CALLOUT_KINDS.includes(kind)) {
    const remedy = suggest(kind, CALLOUT_KINDS, (each) => `[!${each.toUpperCase()}]`);
    reporter.warn(lineOf(quote), `There is no callout [!${written}], so this shows as a quotation.`, remedy);
    return quote;
  }
  const [title = [], ...lines] = linesOf([{ ...first, value: first.value.slice(label.length) }, ...others]);
  const words = lines.flat();
  const opening: Nodes[] = words.every(isBlank)
    ? []
    : [{ type: 'paragraph', children: words, position: paragraph?.position }];
  return callout(kind, title, [...opening, ...blocks], quote);
}
