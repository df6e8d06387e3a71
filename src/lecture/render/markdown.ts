import type { Element, Root } from 'hast';
import { defaultHandlers, toMdast, type Handle } from 'hast-util-to-mdast';
import type { FootnoteDefinition, Html, Paragraph } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { RenderContext } from './context.ts';
import { hasClass } from './html-tree.ts';

const GFM = [gfmToMarkdown()];

/** HTML as plain Markdown. It is made from the public HTML, so it can hold nothing that a page does not. */
export function markdownOf(tree: Root, { widgets }: RenderContext): string {
  const handle: Handle = (state, node, parent) => {
    const { dataTex, dataWidget, ariaDescribedBy } = node.properties;
    if (dataTex !== undefined) return mathsOf(node);
    if (dataWidget) return verbatimBlock(widgets.find(({ id }) => id === dataWidget)?.markdown ?? '');
    if (hasClass(node, 'footnote-mark')) {
      return { type: 'footnoteReference', identifier: footnoteLabel(ariaDescribedBy) };
    }
    if (hasClass(node, 'footnotes')) {
      const items = node.children.filter((item) => item.type === 'element');
      return items.map((item): FootnoteDefinition => ({
        type: 'footnoteDefinition',
        identifier: footnoteLabel(item.properties.id),
        children: state.toFlow(state.all(item)),
      }));
    }
    if (/^su[bp]$/.test(node.tagName))
      return [verbatim(`<${node.tagName}>`), ...state.all(node), verbatim(`</${node.tagName}>`)];
    const usual = defaultHandlers[node.tagName as keyof typeof handlers] as Handle;
    return usual(state, node, parent);
  };
  const handlers = { div: handle, span: handle, sub: handle, sup: handle, ol: handle };
  return toMarkdown(toMdast(tree, { handlers }), { bullet: '-', rule: '*', extensions: GFM }).trim();
}

/** An `html` node is written out as it is, where text would have its backslashes escaped. */
function verbatimBlock(value: string): Paragraph {
  return { type: 'paragraph', children: [{ type: 'html', value }] };
}

function mathsOf({ tagName, properties }: Element): Paragraph | Html {
  const tex = String(properties.dataTex);
  if (tagName === 'div') return verbatimBlock(`$$\n${tex}\n$$`);
  const dollars = properties.dataDisplay === undefined ? '$' : '$$';
  return verbatim(dollars + tex + dollars);
}

/** Without the name of an inline element, it would be taken for a block and cut its sentence in two. */
function verbatim(value: string): Html {
  return { type: 'html', value, data: { hName: 'span' } };
}

function footnoteLabel(id: unknown): string {
  return String(id).replace(':note', '');
}
