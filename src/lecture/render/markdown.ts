import type { Element, Root } from 'hast';
import { defaultHandlers, toMdast, type Handle } from 'hast-util-to-mdast';
import type { FootnoteDefinition } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { hasClass, type RenderContext } from './context.ts';

const GFM = [gfmToMarkdown()];

/** A passage as plain Markdown. It is made from the public HTML, so it can hold nothing that a page does not. */
export function markdownOf(tree: Root, { widgets }: RenderContext): string {
  const label = (id: unknown): string => String(id).replace(':note', '');
  const special =
    (tagName: 'div' | 'span' | 'sup' | 'ol'): Handle =>
    (state, node) => {
      const { dataTex, dataDisplay, dataWidget, ariaDescribedBy } = node.properties;
      if (dataTex !== undefined) {
        const dollars = dataDisplay === undefined ? '$' : tagName === 'div' ? '\n$$\n' : '$$';
        const value = `${dollars}${String(dataTex)}${dollars}`.trim();
        return tagName === 'div'
          ? { type: 'paragraph', children: [{ type: 'html', value }] }
          : { type: 'html', value };
      }
      if (dataWidget) {
        const value = widgets.find(({ id }) => id === dataWidget)?.words ?? '';
        return { type: 'paragraph', children: [{ type: 'html', value }] };
      }
      if (hasClass(node, 'footnote-mark'))
        return { type: 'footnoteReference', identifier: label(ariaDescribedBy) };
      if (!hasClass(node, 'footnotes')) return (defaultHandlers[tagName] as Handle)(state, node, undefined);
      return node.children
        .filter((item): item is Element => item.type === 'element')
        .map((item): FootnoteDefinition => {
          return {
            type: 'footnoteDefinition',
            identifier: label(item.properties.id),
            children: state.toFlow(state.all(item)),
          };
        });
    };
  const handlers = { div: special('div'), span: special('span'), sup: special('sup'), ol: special('ol') };
  return toMarkdown(toMdast(tree, { handlers }), { bullet: '-', rule: '*', extensions: GFM }).trim();
}
