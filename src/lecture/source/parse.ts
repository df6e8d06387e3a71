import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { linkAddresses } from './autolinks.ts';
import { TooDeep } from './depth-limit.ts';
import { grammar, proseGrammar, type Attempt } from './grammar.ts';
import { maths } from './maths-syntax.ts';
import { isJsx, nodesIn } from './nodes.ts';
import type { Syntax } from './syntax.ts';
import { COMPONENTS } from './tags.ts';
import { TREE_BUILDER } from './tree-builder.ts';

/** A text as the parser sees it. Notes are still in it, and each JSX tag is a node by itself. */
export interface Parsed {
  tree: Root;
  unreadable: Attempt['unreadable'];
  /** The offset at which the text is nested too deep. The tree is then empty. */
  tooDeep?: number;
}

/** Parses any text. A tag that cannot be read stays in the tree as text, and is listed in `unreadable`. */
export function parseMarkdown(text: string, syntax: Syntax): Parsed {
  const attempt: Attempt = { indentedCode: !syntax.htmlIsJsx, unreadable: new Map() };
  const { unreadable } = attempt;
  for (;;) {
    try {
      const extensions = grammar(text, syntax, attempt);
      const tree = fromMarkdown(text, { extensions, mdastExtensions: TREE_BUILDER });
      if (!attempt.indentedCode || !indentsForLooks(tree, text, syntax)) return { tree, unreadable };
      attempt.indentedCode = false;
    } catch (error) {
      if (error instanceof TooDeep) {
        return { tree: { type: 'root', children: [] }, unreadable, tooDeep: error.offset };
      }
      const offset = attempt.lastTried;
      if (error instanceof RangeError || offset === undefined || unreadable.has(offset)) throw error;
      unreadable.set(offset, error as Error);
    }
  }
}

/** People indent what is in a component or one of Slidev's slots, so a text that has any has no indented code. */
function indentsForLooks(tree: Root, text: string, { widgetTags }: Syntax): boolean {
  if (!/ {4}|\t/.test(text)) return false;
  const wrappers = [...COMPONENTS, ...widgetTags];
  const names = [...wrappers, 'Reading', '\\w*[Nn]otes?', 'aside[^>]*notes'].join('|');
  const tagInCode = new RegExp(`(?:^\\s*<|</)(?:${names})\\b`, 'm');
  const isWrapper = (node: Nodes): boolean =>
    isJsx(node) && node.data?.tag === 'opening' && wrappers.includes(node.name ?? '');
  const hidesTag = (node: Nodes): boolean =>
    node.type === 'code' && !node.data?.fences && tagInCode.test(node.value);
  const hasForeignBlock = tree.children.some(({ type }) => type === 'foreign');
  return hasForeignBlock || nodesIn(tree).some((node) => isWrapper(node) || hidesTag(node));
}

/** Parses a comment or a caption, which may hold anything, so its tags are only text. */
export function parseProse(text: string): Root {
  const extensions = [...proseGrammar(text), maths(text)];
  try {
    const tree = fromMarkdown(text, { extensions, mdastExtensions: TREE_BUILDER });
    linkAddresses(tree, text);
    return tree;
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
    return { type: 'root', children: [{ type: 'code', value: text }] };
  }
}
