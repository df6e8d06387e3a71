/** Turns the parser's tokens into nodes of a syntax tree. */
import type { Nodes } from 'mdast';
import type { Extension, Handle } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { mathFromMarkdown } from 'mdast-util-math';
import { mdxJsxFromMarkdown } from 'mdast-util-mdx-jsx';
import { mdxjsEsmFromMarkdown } from 'mdast-util-mdxjs-esm';
import { displayNode } from './maths-syntax.ts';
import { spacedPathNode } from './spaced-paths.ts';
import { isVoid } from './tags.ts';

export const TREE_BUILDER: Extension[] = [
  // Their one transform loses positions, so `linkAddresses` runs it later.
  ...gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
  mathFromMarkdown(),
  mdxjsEsmFromMarkdown(),
  unpairedTags(),
  leaf('opaque', () => ({ type: 'opaque' })),
  leaf('foreign', (value) => ({ type: 'foreign', value })),
  leaf('expression', (value) => ({ type: 'expression', value })),
  leaf('unreadableModule', (value) => ({ type: 'mdxjsEsm', value })),
  leaf('displayMaths', displayNode),
  leaf('spacedPath', spacedPathNode),
  { exit: { codeFencedFenceSequence: countFence } },
];

/** Makes a node from a token's text, and nothing from the tokens inside it. */
function leaf(type: string, create: (typed: string) => Nodes): Extension {
  const enter: Handle = function (token) {
    this.enter(create(this.sliceSerialize(token)), token);
    this.buffer();
  };
  const exit: Handle = function (token) {
    this.resume();
    this.exit(token);
  };
  return { enter: { [type]: enter }, exit: { [type]: exit } };
}

function countFence(this: ThisParameterType<Handle>): undefined {
  const code = this.stack.findLast((node) => node.type === 'code');
  if (code) code.data = { fences: (code.data?.fences ?? 0) + 1 };
}

/**
 * Makes a node of each JSX tag by itself. Pairing them here would throw at the first mismatch, before it
 * is known where the slide ends and which text is a note. `nestTags` pairs them afterwards.
 */
function unpairedTags(): Extension {
  const jsx = mdxJsxFromMarkdown();
  const exitTag: Handle = function (token) {
    const tag = this.data.mdxJsxTag;
    if (!tag) return;
    // JSX wants `<br />`, but people write `<br>`.
    const isWhole = tag.selfClosing || isVoid(tag.name ?? '') || tag.name === 'Slide';
    const isClosing = /^<\s*\//.test(this.sliceSerialize(token));
    tag.selfClosing = true;
    jsx.exit?.mdxJsxFlowTag?.call(this, token);
    const parent = this.stack.at(-1);
    const node = parent && 'children' in parent ? parent.children.at(-1) : undefined;
    if (node) node.data = { tag: isClosing ? 'closing' : isWhole ? 'whole' : 'opening' };
  };
  const ignore = (): undefined => undefined;
  const slashes = { mdxJsxFlowTagClosingMarker: ignore, mdxJsxTextTagClosingMarker: ignore };
  return {
    ...jsx,
    enter: { ...jsx.enter, ...slashes },
    exit: { ...jsx.exit, ...slashes, mdxJsxFlowTag: exitTag, mdxJsxTextTag: exitTag },
  };
}
