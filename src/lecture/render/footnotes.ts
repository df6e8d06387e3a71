import type { FootnoteDefinition, Root } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import type { RenderContext } from './context.ts';
import { asElement } from './html-tree.ts';

/** Lists the footnotes that a passage cites at its foot. Marks are not links, which would leave the slide. */
export function placeFootnotes(tree: Root, { metadata, totals }: RenderContext): void {
  const definitions = new Map<string, FootnoteDefinition>();
  visit(tree, 'footnoteDefinition', (node) => {
    if (!definitions.has(node.identifier)) definitions.set(node.identifier, node);
  });
  if (definitions.size === 0) return;

  const start = totals.footnotes + 1;
  const cited = new Map<string, number>();
  const idOf = (number: number): string => `${metadata.slide.id}:note-${number}`;
  const markCitations = (within: Root | FootnoteDefinition): void =>
    visit(within, (node, index, parent) => {
      if (node.type === 'footnoteDefinition' && node !== within) return SKIP;
      if (node.type !== 'footnoteReference' || !parent || index === undefined) return undefined;
      const number = cited.get(node.identifier) ?? ++totals.footnotes;
      cited.set(node.identifier, number);
      const properties = { className: ['footnote-mark'], ariaDescribedBy: [idOf(number)] };
      parent.children[index] = asElement('sup', properties, [{ type: 'text', value: String(number) }]);
      return undefined;
    });

  markCitations(tree);
  const items = [];
  for (const [identifier, number] of cited) {
    const definition = definitions.get(identifier);
    if (definition) markCitations(definition);
    const [first, second] = definition?.children ?? [];
    const content = first?.type === 'paragraph' && !second ? first.children : (definition?.children ?? []);
    items.push(asElement('li', { id: idOf(number) }, content));
  }
  if (items.length > 0) {
    tree.children.push(
      asElement('ol', { className: ['footnotes'], start: start > 1 ? start : undefined }, items),
    );
  }
}
