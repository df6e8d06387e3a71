/** The kinds of node that Lectern adds to Markdown's syntax tree, and helpers for any node. */
import type { Definition, FootnoteDefinition, Literal, Node, Nodes, PhrasingContent } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx-jsx';
import type { Range } from './text.ts';

/** A comment, a `<style>` or a `<script>`. It has no value, so that its text can never be rendered. */
export interface Opaque extends Node {
  type: 'opaque';
}

/** Syntax of the file's own format, such as Slidev's `::right::`. Unless that format converts it, it is text. */
export interface Foreign extends Literal {
  type: 'foreign';
}

/** JavaScript in braces. Its value has the braces too. */
export interface Expression extends Literal {
  type: 'expression';
}

declare module 'mdast' {
  interface RootContentMap {
    opaque: Opaque;
    foreign: Foreign;
    expression: Expression;
  }
  interface PhrasingContentMap {
    opaque: Opaque;
    foreign: Foreign;
    expression: Expression;
  }
  interface Data {
    /** On a JSX tag, until `nestTags` has paired it with its partner. */
    tag?: 'opening' | 'closing' | 'whole';
    /** On code: 2 if it is fenced, 1 if its fence is never closed, and unset if it is indented. */
    fences?: number;
    /** On an image or link whose path has bare spaces: the text to show if there is no such file. */
    typed?: string;
    /** On an expression that is not part of a paragraph. */
    isBlock?: boolean;
  }
}

export type JsxElement = MdxJsxFlowElement | MdxJsxTextElement;

export function isJsx(node: Nodes): node is JsxElement {
  return node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';
}

/** Whether an element goes into a named slot of the component around it. */
export function fillsSlot({ attributes }: JsxElement): boolean {
  return attributes.some((each) => each.type === 'mdxJsxAttribute' && each.name === 'slot');
}

export function isDefinition(node: Nodes): node is Definition | FootnoteDefinition {
  return node.type === 'definition' || node.type === 'footnoteDefinition';
}

/** An element as if the author had written it where `from` stands. */
export function jsxElement(
  name: string,
  attributes: Record<string, string | undefined>,
  children: Nodes[] = [],
  from?: Node,
): MdxJsxFlowElement {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return {
    type: 'mdxJsxFlowElement',
    name,
    attributes: given.map(([key, value]) => ({ type: 'mdxJsxAttribute', name: key, value })),
    children: children as MdxJsxFlowElement['children'],
    position: from?.position,
  };
}

/** An element that Lectern made has no start, even if a stray closing tag has given it an end. */
export function lineOf(node: { position?: { start?: { line: number } } }): number {
  return node.position?.start?.line ?? 1;
}

export function rangeOf({ position }: Node): Range {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

export function isBlank(node: { type: string; value?: unknown }): boolean {
  return node.type === 'text' && String(node.value).trim() === '';
}

export function childrenOf(node: Nodes): Nodes[] {
  return 'children' in node ? node.children : [];
}

/** The one node that a parent holds besides white space, in Markdown or in HTML. */
export function onlyChildOf<Child extends { type: string }>(parent: {
  children: Child[];
}): Child | undefined {
  const [only, other] = parent.children.filter((child) => !isBlank(child));
  return other ? undefined : only;
}

/** A paragraph's nodes line by line, each line with the break at its end. */
export function linesOf(nodes: PhrasingContent[]): PhrasingContent[][] {
  const lines: PhrasingContent[][] = [[]];
  for (const node of nodes) {
    const pieces =
      node.type === 'text' ? node.value.split(/(?<=\n)/).map((value) => ({ ...node, value })) : [node];
    for (const piece of pieces) {
      lines.at(-1)?.push(piece);
      if (piece.type === 'break' || (piece.type === 'text' && piece.value.endsWith('\n'))) lines.push([]);
    }
  }
  return lines;
}

/** Every node under `parent`, in document order. */
export function nodesIn(parent: Nodes, found: Nodes[] = []): Nodes[] {
  for (const child of childrenOf(parent)) {
    found.push(child);
    nodesIn(child, found);
  }
  return found;
}

/** Replaces every node under `parent`, innermost first, by the nodes that `replace` gives for it. */
export function replaceNodes(parent: Nodes, replace: (node: Nodes, parent: Nodes) => Nodes | Nodes[]): void {
  if (!('children' in parent)) return;
  for (const child of parent.children) replaceNodes(child, replace);
  const children = (parent.children as Nodes[]).flatMap((child) => replace(child, parent));
  parent.children = children as typeof parent.children;
}
