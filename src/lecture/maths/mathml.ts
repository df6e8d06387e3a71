/** The tree that Temml builds. Its own types leave it as `any`. */
export interface MathNode {
  type?: string;
  text?: string;
  /** On the node that `\label` makes. */
  label?: string;
  classes?: string[];
  attributes?: Record<string, string>;
  children?: MathNode[];
  toMarkup: () => string;
}

/** The node and all that is under it, in document order. */
export function nodesOf(node: MathNode): MathNode[] {
  return [node, ...(node.children ?? []).flatMap(nodesOf)];
}

export function isOfClass({ classes = [] }: MathNode, name: string): boolean {
  return classes.includes(name);
}
