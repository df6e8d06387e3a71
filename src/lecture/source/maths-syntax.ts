/** Where maths starts and ends in Markdown. */
import type { Nodes, PhrasingContent, Root } from 'mdast';
import type { InlineMath, Math as DisplayMath } from 'mdast-util-math';
import { math } from 'micromark-extension-math';
import type { Extension } from 'micromark-util-types';
import { gate, startingWith, token } from './constructs.ts';
import { childrenOf, isBlank, nodesIn, rangeOf, replaceNodes } from './nodes.ts';
import { endOf, find, matchesAt } from './text.ts';

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    displayMaths: 'displayMaths';
  }
}

const MATHS = math();

/**
 * Pandoc's rule, which spares prices: no space just inside either dollar, and no digit after the second.
 * "$5 or US$6" and "$HOME/$USER" are spared too.
 */
export const IN_DOLLARS = /\$(?=\S)(?![\d.,]+k? [a-z]{2,} )(?:\\.|[^$\\`\n]|\n(?!\n))*(?<![\s/:(])\$(?!\d)/
  .source;
const INLINE_MATHS = new RegExp(`\\$\\$|${IN_DOLLARS}`, 'y');
/** Slidev's lines to light, as in `$$ {1|2}`. */
const MATHS_OPTIONS = /(?:[ \t]*\{[\d|,*al -]+\}(?:\{.*\})?)?/.source;
const UP_TO_DOLLARS = /(?:(?!\$\$|^---[ \t]*$)[^])*/.source;
/** Dollars on lines of their own. */
const FENCED = new RegExp(`\\$\\$${MATHS_OPTIONS}[ \\t]*\\n${UP_TO_DOLLARS}^[ \\t>]*\\$\\$[ \\t]*$`, 'my');

/** Quarto's label for an equation. */
const LABEL = /[ \t]*\{#(eq-[^\s{}]+)[^{}\n]*\}/.source;
const DEFINER =
  /\\(?:(?:re)?newcommand|providecommand|DeclareMathOperator|DeclarePairedDelimiter|g?def(?=\\))/.source;
const DEFINES_MACRO = new RegExp(`^\\s*(?:%.*\\s*|\\\\require\\{\\w+\\}\\s*)*${DEFINER}`);

/** Other displays that have lines to themselves. In a paragraph, a line such as `+ b` would start a list. */
const DISPLAYS = [
  `\\$\\$[ \\t]*\\n${UP_TO_DOLLARS}\\$\\$(?:${LABEL})`,
  `\\$\\$(?=(?:(?!\\$\\$).)*\\n)(?:(?!\\$\\$|^(?:---)?[ \\t]*$)[^])*\\$\\$(?:${LABEL})?`,
  // Pandoc and MathJax need no dollars round an environment or a definition.
  /\\begin\{((?:equation|align|alignat|gather|multline|eqnarray)\*?)\}(?:(?!^(?:---)?[ \t]*$)[^])*?\\end\{\1\}/
    .source,
  `${DEFINER}\\*?[{\\\\].*(?:\\n(?:[ \\t]+\\S|\\}).*)*(?<=\\}[ \\t]*(?:%.*)?)`,
].map((source) => new RegExp(`${source}[ \\t]*$`, 'my'));

export function maths(text: string): Extension {
  const display = token('displayMaths', (offset) => {
    const match = DISPLAYS.values()
      .map((pattern) => find(pattern, text, offset))
      .find(Boolean);
    return match ? endOf(match) : undefined;
  });
  const fenced = gate(MATHS.flow, (offset) => matchesAt(FENCED, text, offset));
  const dollar = '$'.charCodeAt(0);
  return {
    flow: { ...startingWith('\\', display), [dollar]: [...[fenced[dollar] ?? []].flat(), display] },
    text: gate(MATHS.text, (offset) => matchesAt(INLINE_MATHS, text, offset)),
  };
}

const labelled = (tex: string, label: string | undefined): string =>
  label ? `${tex} \\label{${label}}` : tex;

/** The node for a `displayMaths` token. */
export function displayNode(typed: string): Nodes {
  const [, tex = typed, label] = new RegExp(`^\\$\\$([^]*)\\$\\$(?:${LABEL})?\\s*$`).exec(typed) ?? [];
  return { type: 'math', value: labelled(label ? `${tex.trim()}\n` : tex.trim(), label) };
}

/** The words of a title and the TeX of its formulas, in turn. */
export function splitAtMaths(title: string): string[] {
  if (!title.includes('$')) return [title];
  const parts = title.split(new RegExp(`(?<!\\\\)(${IN_DOLLARS})`));
  return parts.map((part, place) => (place % 2 === 1 ? part.slice(1, -1) : part));
}

/** `$$x$$` within a paragraph is a display, as it is in TeX, and may have a label after it. */
export function markDisplays(tree: Root, text: string): void {
  if (!text.includes('$$')) return;
  const leadingLabel = new RegExp(`^\\n?${LABEL}`);
  for (const parent of nodesIn(tree)) {
    const children = childrenOf(parent);
    for (const [index, node] of children.entries()) {
      if (node.type !== 'inlineMath' || !text.startsWith('$$', rangeOf(node).start)) continue;
      node.data = { hProperties: { dataDisplay: '' } };
      const next = children[index + 1];
      if (next?.type !== 'text') continue;
      node.value = labelled(node.value, leadingLabel.exec(next.value)?.[1]);
      next.value = next.value.replace(leadingLabel, '');
    }
  }
}

/** The formulas among some blocks, or within them, that start by defining a macro. */
export function macroDefinitions(blocks: Nodes[]): (DisplayMath | InlineMath)[] {
  return blocks
    .flatMap((block) => [block, ...nodesIn(block)])
    .filter((node) => node.type === 'math' || node.type === 'inlineMath')
    .filter(({ value }) => DEFINES_MACRO.test(value));
}

export function onlyDefinesMacros(node: Nodes): boolean {
  if (node.type === 'paragraph')
    return node.children.every((child) => isBlank(child) || onlyDefinesMacros(child));
  return macroDefinitions([node])[0] === node;
}

const EQUATION = /[Ee]q-[\p{L}\p{N}_]+(?:[-:.][\p{L}\p{N}_]+)*/u.source;
const CITATION = new RegExp(
  `(\\\\(?:eq)?ref\\{[^{}\\s]+\\}|\\[-?@${EQUATION}\\]|(?<![\\p{L}\\p{N}])@${EQUATION})`,
  'u',
);

/** An equation may be cited with no dollars: by `\eqref{a}`, or as Quarto does, by `@eq-a` or `[-@eq-a]`. */
export function convertCitations(tree: Root, text: string): void {
  if (!CITATION.test(text)) return;
  replaceNodes(tree, (node) => {
    if (node.type !== 'text' || !CITATION.test(node.value)) return node;
    const { position } = node;
    return node.value.split(CITATION).flatMap((value, place): PhrasingContent[] => {
      if (place % 2 === 0) return value ? [{ type: 'text', value, position }] : [];
      if (value.startsWith('\\')) return [{ type: 'inlineMath', value, position }];
      const number = {
        type: 'inlineMath',
        value: `\\ref{eq${/q(-[^\]]+)/.exec(value)?.[1]}}`,
        position,
      } as const;
      return value.startsWith('[-')
        ? [number]
        : [{ type: 'text', value: 'Equation\u00a0', position }, number];
    });
  });
}
