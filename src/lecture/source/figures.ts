import type { Node, Nodes, Root } from 'mdast';
import { jsxElement, nodesIn, onlyChildOf, replaceNodes } from './nodes.ts';
import { parseProse } from './parse.ts';

export function figure(picture: Nodes[], caption: Nodes[], from: Node): Nodes {
  return jsxElement(
    'figure',
    { class: 'figure' },
    [...picture, jsxElement('figcaption', {}, caption, from)],
    from,
  );
}

/** The words, emphasis, links and maths of a line of Markdown that was written at `from`. */
export function captionOf(markdown: string, from: Node): Nodes[] {
  const tree = parseProse(markdown);
  for (const node of nodesIn(tree)) node.position = from.position;
  const [only, other] = tree.children;
  return only?.type === 'paragraph' && !other ? only.children : [{ type: 'text', value: markdown }];
}

/** An image that has a paragraph to itself shows its title as a caption. */
export function convertTitledImages(tree: Root): void {
  replaceNodes(tree, (node) => {
    const image = node.type === 'paragraph' ? onlyChildOf(node) : undefined;
    if (image?.type !== 'image' || !image.title) return node;
    return figure([{ ...image, title: undefined }], captionOf(image.title, image), node);
  });
}
