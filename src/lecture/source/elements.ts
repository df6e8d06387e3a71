/** Makes JSX elements, with their children, from the single tags that the parser gives. */
import type { Nodes, Paragraph, Root, RootContent } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';
import type { Reporter } from '../problem.ts';
import { fillsSlot, isBlank, isJsx, lineOf, nodesIn, replaceNodes, type JsxElement } from './nodes.ts';
import type { Syntax } from './syntax.ts';
import { COMPONENTS, isImported } from './tags.ts';

const BLOCK_ELEMENT =
  /^(?:article|aside|blockquote|caption|d[dlt]|details|div|figcaption|figure|footer|h[1-6r]|header|li|[ou]l|p|pre|section|summary|table|t(?:body|[dhr]|foot|head))$/;
const HOLDS_NO_PARAGRAPH =
  /^(?:a|b|button|em|h[1-6]|i|label|p|small|span|strong|summary|svg|g|text|video|audio)$/;
const HOW_TO_PAIR = 'Put both tags on lines of their own, or both within one paragraph, on the same slide.';

/**
 * Moves what is between each pair of tags into the element, whose position then covers both tags.
 * Returns false, after reporting it, if a tag has no partner.
 */
export function nestTags(tree: Root, reporter: Reporter): boolean {
  const unpaired: JsxElement[] = [];
  for (const parent of [tree, ...nodesIn(tree)]) {
    if ('children' in parent && !isJsx(parent)) unpaired.push(...nestChildren(parent));
  }
  // A closing tag is usually left over because of an opening tag that is in the wrong place.
  const unclosed = unpaired.find(({ data }) => data?.tag === 'opening');
  if (unclosed) {
    const cause = `<${unclosed.name}> is not closed where it should be.`;
    reporter.error(lineOf(unclosed), cause, `End it with </${unclosed.name}>. ${HOW_TO_PAIR}`);
  } else if (unpaired[0]) {
    reporter.error(lineOf(unpaired[0]), 'This closing tag has no opening tag to match.', HOW_TO_PAIR);
  }
  return unpaired.length === 0;
}

/** Returns the first of the parent's tags that has no partner, if there is one. */
function nestChildren(parent: { children: Nodes[] }): JsxElement[] {
  const siblings = parent.children;
  const open: JsxElement[] = [];
  parent.children = [];
  for (const node of siblings) {
    const innermost = open.at(-1);
    if (isJsx(node) && node.data?.tag === 'closing') {
      if (innermost?.name !== node.name) {
        const closesOuter = open.some(({ name }) => name === node.name);
        return [innermost && closesOuter ? innermost : node];
      }
      if (innermost.position && node.position) innermost.position.end = node.position.end;
      open.pop();
    } else {
      const holder: { children: Nodes[] } = innermost ?? parent;
      holder.children.push(node);
      if (isJsx(node) && node.data?.tag === 'opening') open.push(node);
    }
  }
  return open.slice(-1);
}

/** MDX puts a tag in a paragraph whenever text shares its line. This lifts blocks back out. */
export function liftBlocks(tree: Root, syntax: Syntax): void {
  replaceNodes(tree, (node, parent) => {
    if (node.type === 'expression' && parent.type === 'root') return asBlock(node);
    if (node.type !== 'paragraph') return node;
    if (isJsx(parent) && HOLDS_NO_PARAGRAPH.test(parent.name ?? '')) return node.children;
    return splitAtBlocks(node, syntax);
  });
}

function asBlock(node: Nodes): RootContent {
  if (node.type === 'expression') return { ...node, data: { isBlock: true } };
  return { ...node, type: 'mdxJsxFlowElement' } as MdxJsxFlowElement;
}

function givesJsx(node: Nodes): boolean {
  return node.type === 'expression' && /<[A-Za-z>]/.test(node.value);
}

function splitAtBlocks(paragraph: Paragraph, { widgetTags, declared }: Syntax): RootContent[] {
  const hasText = !paragraph.children.every((child) => isJsx(child) || isBlank(child) || givesJsx(child));
  function isBlock(node: Nodes): boolean {
    if (givesJsx(node)) return !hasText;
    if (!isJsx(node) || !node.name) return false;
    // These may be a word in a sentence.
    if (node.name === 'Step' || isImported(node.name, declared) || (declared && fillsSlot(node)))
      return !hasText;
    return BLOCK_ELEMENT.test(node.name) || COMPONENTS.includes(node.name) || widgetTags.includes(node.name);
  }
  if (!paragraph.children.some(isBlock)) return [paragraph];

  const blocks: RootContent[] = [];
  for (const child of paragraph.children) {
    const last = blocks.at(-1);
    if (isBlock(child)) blocks.push(asBlock(child));
    else if (last?.type === 'paragraph') last.children.push(child);
    else if (!isBlank(child)) blocks.push({ type: 'paragraph', children: [child], position: child.position });
  }
  return blocks;
}
