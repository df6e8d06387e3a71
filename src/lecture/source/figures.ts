import type { Image, Node, Nodes, Root } from 'mdast';
import { convertCitations } from './maths-syntax.ts';
import { isBlank, jsxElement, nodesIn, replaceNodes } from './nodes.ts';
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
  convertCitations(tree, markdown);
  for (const node of nodesIn(tree)) node.position = from.position;
  const [only, other] = tree.children;
  return only?.type === 'paragraph' && !other ? only.children : [{ type: 'text', value: markdown }];
}

function captioned(image: Image): Nodes {
  return image.title ? figure([{ ...image, title: undefined }], captionOf(image.title, image), image) : image;
}

/** In a paragraph of images alone, each shows its title as a caption. Several stand side by side. */
export function convertTitledImages(tree: Root): void {
  replaceNodes(tree, (node) => {
    const parts = node.type === 'paragraph' ? node.children.filter((child) => !isBlank(child)) : [];
    if (!parts.every((part) => part.type === 'image') || !parts.some(({ title }) => title)) return node;
    if (parts.length === 1) return parts.map(captioned);
    const columns = parts.map((image) => jsxElement('div', { class: 'column' }, [captioned(image)], image));
    return jsxElement('div', { class: 'columns' }, columns, node);
  });
}
