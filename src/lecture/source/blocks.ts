import type { Nodes, Paragraph, Parent, PhrasingContent, Root, RootContent } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx-jsx';
import { COMPONENTS } from './tags.ts';

export type JsxElement = MdxJsxFlowElement | MdxJsxTextElement;

const BLOCK =
  /^(?:article|aside|blockquote|caption|d[dlt]|details|div|figcaption|figure|footer|h[1-6r]|header|li|[ou]l|p|pre|section|summary|table|t(?:body|[dhr]|foot|head))$/;
const HOLDS_NO_PARAGRAPH =
  /^(?:a|b|button|em|h[1-6]|i|label|p|small|span|strong|summary|svg|g|text|video|audio)$/;

export function isJsx(node: Nodes): node is JsxElement {
  return node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';
}

export function lineOf(node: { position?: { start: { line: number } } }): number {
  return node.position?.start.line ?? 1;
}

/**
 * MDX puts a tag in a paragraph whenever text shares its line. This lifts blocks back out, and turns
 * HTML that starts at a `prose` offset back into text.
 */
export function liftBlocks(tree: Root, prose: Set<number>, widgetTags: string[]): Root {
  const isBlock = (node: Nodes, stepsAreBlocks: boolean): boolean => {
    if (!isJsx(node) || !node.name) return false;
    if (node.name === 'Step') return stepsAreBlocks;
    return BLOCK.test(node.name) || COMPONENTS.includes(node.name) || widgetTags.includes(node.name);
  };

  function split(paragraph: Paragraph): RootContent[] {
    const onlyTags = paragraph.children.every((child) => isJsx(child) || isBlank(child));
    if (!paragraph.children.some((child) => isBlock(child, onlyTags))) return [paragraph];
    const blocks: RootContent[] = [];
    let run: PhrasingContent[] | undefined;
    for (const child of paragraph.children) {
      if (isBlock(child, onlyTags)) {
        blocks.push({ ...child, type: 'mdxJsxFlowElement' } as MdxJsxFlowElement);
        run = undefined;
      } else if (run) run.push(child);
      else if (!isBlank(child))
        blocks.push({ type: 'paragraph', children: (run = [child]), position: child.position });
    }
    return blocks;
  }

  function tidy(parent: Parent & Nodes): void {
    const children = (parent.children as RootContent[]).flatMap((child): RootContent[] => {
      if (child.type === 'html' && prose.has(child.position?.start.offset ?? -1))
        return [{ ...child, type: 'text' }];
      if (child.type !== 'paragraph') return [child];
      return isJsx(parent) && HOLDS_NO_PARAGRAPH.test(parent.name ?? '') ? child.children : split(child);
    });
    (parent as Parent).children = children;
    for (const child of children) if ('children' in child) tidy(child);
  }

  tidy(tree);
  return tree;
}

export function isBlank(node: { type: string; value?: unknown }): boolean {
  return node.type === 'text' && String(node.value).trim() === '';
}
