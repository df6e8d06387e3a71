/** Attributes in braces after an image, a link, code or `[some words]`, as Pandoc and Slidev write them. */
import type { Properties } from 'hast';
import type { Nodes, Root } from 'mdast';
import { asElement } from '../render/html-tree.ts';
import { lineOf, nodesIn } from '../source/nodes.ts';
import { marksNote, readAttributes, withAttributes, type Attributes } from './attributes.ts';
import type { ConvertContext } from './format.ts';

/** Pandoc gives any other name the prefix `data-`. */
const HTML_ATTRIBUTE =
  /^(?:id|style|title|lang|dir|role|target|rel|alt|loop|muted|autoplay|controls|(?:data|aria)-.*)$/;
const OFFSETS = ['top', 'right', 'bottom', 'left'];

export function isAttributes(node: Nodes | undefined): node is Nodes & { type: 'foreign' } {
  return node?.type === 'foreign' && /^\{(?!\{)/.test(node.value);
}

/** The HTML properties that Pandoc's attributes stand for. Only an image takes its size in pixels as it is. */
export function propertiesOf({ classes, values }: Attributes, isImage = false): Properties {
  const styles = [values.style];
  const html: Attributes = { classes: [...classes], values: {} };
  for (const [name, value = ''] of Object.entries(values)) {
    const isPixels = /^-?[\d.]+(?:px)?$/.test(value);
    if (/^(?:width|height)$/.test(name) && isImage && isPixels) html.values[name] = String(parseInt(value));
    else if ([...OFFSETS, 'width', 'height'].includes(name))
      styles.unshift(`${name}:${isPixels ? `${parseFloat(value)}px` : value}`);
    else if (name === 'fig-align') html.classes.push(`align-${value}`);
    else if (name !== 'fig-alt') html.values[HTML_ATTRIBUTE.test(name) ? name : `data-${name}`] = value;
  }
  html.values.style = styles.filter(Boolean).join(';');
  return withAttributes({}, html);
}

export function applyInlineAttributes(tree: Root, { reporter }: ConvertContext): void {
  for (const parent of nodesIn(tree)) {
    if (!('children' in parent) || !parent.children.some(isAttributes)) continue;
    const done: Nodes[] = [];
    for (const node of parent.children) {
      if (!isAttributes(node)) {
        done.push(node);
        continue;
      }
      const attributes = readAttributes(node.value);
      const words = takeBracketed(done, '[');
      const target = words ? undefined : done.at(-1);
      if (marksNote(attributes, lineOf(node), reporter)) continue;
      if (words) done.push(asElement('span', propertiesOf(attributes), words, node));
      else if (target && target.type !== 'text') applyTo(target, attributes);
      else done.push({ type: 'text', value: node.value, position: node.position });
    }
    parent.children = done as typeof parent.children;
  }
}

function applyTo(node: Nodes, attributes: Attributes): void {
  // On code, a class names its language.
  const properties = propertiesOf(
    node.type === 'inlineCode' ? { ...attributes, classes: [] } : attributes,
    node.type === 'image',
  );
  node.data = { ...node.data, hProperties: { ...node.data?.hProperties, ...properties } };
  if (node.type === 'image') node.alt = attributes.values['fig-alt'] ?? node.alt;
}

/** If the nodes end with `]`, removes and returns what is between that and its partner, which must be `opening`. */
export function takeBracketed(nodes: Nodes[], opening: '[' | '^['): Nodes[] | undefined {
  const last = nodes.at(-1);
  if (last?.type !== 'text' || !last.value.endsWith(']')) return undefined;
  let depth = 0;
  for (let index = nodes.length - 1; index >= 0; index--) {
    const node = nodes[index];
    if (node?.type !== 'text') continue;
    for (const { 0: bracket, index: at } of [...node.value.matchAll(/[[\]]/g)].reverse()) {
      depth += bracket === ']' ? 1 : -1;
      if (depth > 0) continue;
      if (!node.value.endsWith(opening, at + 1)) return undefined;
      last.value = last.value.slice(0, -1);
      const before = { ...node, value: node.value.slice(0, at + 1 - opening.length) };
      const [, ...later] = nodes.splice(index, Infinity, before);
      return [{ ...node, value: node.value.slice(at + 1) }, ...later];
    }
  }
  return undefined;
}
