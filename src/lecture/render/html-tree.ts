/** Helpers for building and reading the tree of a slide's HTML. */
import type { Element, ElementContent, Properties } from 'hast';
import type { Nodes, RootContent } from 'mdast';
import type { JsxElement } from '../source/nodes.ts';

/** A node that becomes the given HTML element. */
export function asElement(
  hName: string,
  hProperties: Properties,
  children: unknown[],
  from?: Nodes,
): RootContent {
  const data = { hName, hProperties };
  return {
    type: 'mdxJsxFlowElement',
    name: null,
    attributes: [],
    children,
    data,
    position: from?.position,
  } as JsxElement;
}

export function element(tagName: string, properties: Properties, children: ElementContent[] = []): Element {
  return { type: 'element', tagName, properties, children };
}

export function text(value: string): ElementContent {
  return { type: 'text', value };
}

export function classesOf({ properties }: Element): string[] {
  return [properties.className ?? []].flat().map(String).filter(Boolean);
}

export function hasClass(node: Element, name: string): boolean {
  return classesOf(node).includes(name);
}

export function addClasses(node: Element, ...names: string[]): void {
  node.properties.className = [...classesOf(node), ...names];
}

/** Every element under `parent`, in document order. */
export function elementsIn(parent: { children: unknown[] }, found: Element[] = []): Element[] {
  for (const child of parent.children as ElementContent[]) {
    if (child.type !== 'element') continue;
    found.push(child);
    elementsIn(child, found);
  }
  return found;
}

/** Makes `node` another element, in the place where it stands. */
export function replaceElement(node: Element, { tagName, properties, children }: Element): void {
  Object.assign(node, { tagName, properties, children });
}
