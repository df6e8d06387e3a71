import { toHtml } from 'hast-util-to-html';
import type { Code, List, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Reporter } from '../problem.ts';
import { lineOf, onlyChildOf, type JsxElement } from '../source/nodes.ts';
import type { ItemSource, WidgetContent } from '../widget.ts';
import type { RenderContext } from './context.ts';
import { highlight } from './highlight.ts';
import { element, text } from './html-tree.ts';
import { render } from './render.ts';

type Items = WidgetContent['items'];
type RenderNodes = (nodes: RootContent[]) => Promise<{ html: string; text: string }>;

/** Right-to-left text after a Latin letter, from which a browser would take the direction of the whole. */
const MIXED_DIRECTIONS = /^\P{L}*[a-z].*[\u0590-\u08ff]/iu;

function isPicture(node: RootContent): boolean {
  if (node.type === 'paragraph') {
    const only = onlyChildOf(node);
    return only !== undefined && isPicture(only);
  }
  return node.type === 'image' || node.type === 'imageReference' || node.data?.hName === 'img';
}

/** The first block that can give the widget its items. */
function findItems(
  children: RootContent[],
  sources: ItemSource[] = ['list'],
): { block?: RootContent; source?: ItemSource } {
  for (const block of children) {
    const isCode = block.type === 'code';
    const is = { list: block.type === 'list', picture: isPicture(block), listing: isCode, lines: isCode };
    const source = sources.find((each) => is[each]);
    if (source) return { block, source };
  }
  return {};
}

async function itemOf(blocks: RootContent[], renderNodes: RenderNodes): Promise<Items[number]> {
  const { html, text } = await renderNodes(blocks);
  const isOneLine = blocks.length === 1 && blocks[0]?.type === 'paragraph';
  if (!isOneLine) return { html, text };
  const line = html.replace(/^<p>|<\/p>$/g, '');
  const isMarked = MIXED_DIRECTIONS.test(text) && !line.includes('<img');
  return { html: isMarked ? `<span data-has-rtl>${line}</span>` : line, text };
}

async function entriesOf(list: List, renderNodes: RenderNodes): Promise<Items> {
  const items: Items = [];
  for (const { children, checked } of list.children) {
    items.push({
      ...(await itemOf(children, renderNodes)),
      ...(typeof checked === 'boolean' && { checked }),
    });
  }
  return items;
}

async function linesOf({ value, lang }: Code, source: ItemSource | undefined): Promise<Items> {
  const rows = value.split('\n').map((row) => row.trimEnd().replaceAll('\t', '  '));
  const pieces = source === 'lines' ? rows : [rows.join('\n')];
  const coloured = await Promise.all(pieces.map((piece) => highlight(piece, lang ?? '')));
  const tokens = coloured.flatMap((lines) => lines ?? []);
  return rows.map((row, index) => {
    const properties = { className: ['listed'], style: `--indent:${row.length - row.trimStart().length}` };
    return { html: toHtml(element('code', properties, tokens[index] ?? [text(row)])), text: row };
  });
}

export async function contentOf(
  children: RootContent[],
  sources: ItemSource[] | undefined,
  context: RenderContext,
  definitions: RootContent[],
): Promise<WidgetContent> {
  const renderNodes: RenderNodes = async (nodes) => {
    const { html, text } = await render(
      nodes.length > 0 ? [...nodes, ...structuredClone(definitions)] : [],
      context,
    );
    return { html, text };
  };

  const { block, source } = findItems(children, sources);
  let items: Items = [];
  if (block?.type === 'list') items = await entriesOf(block, renderNodes);
  else if (block?.type === 'code') items = await linesOf(block, source);
  else if (block) items = [await itemOf([block], renderNodes)];
  const code: WidgetContent['code'] = [];
  visit(
    { type: 'root', children },
    'code',
    ({ lang, value }) => void code.push({ language: lang ?? '', text: value }),
  );
  return { source, items, code, ...(await renderNodes(children.filter((child) => child !== block))) };
}

function isTicked(node: RootContent): boolean {
  return node.type === 'list' && node.children.some(({ checked }) => typeof checked === 'boolean');
}

/** For a widget with secrets. Markdown joins whatever follows a list to it, which would show an explanation among the options. */
export function checkItems(
  children: RootContent[],
  sources: ItemSource[] | undefined,
  reporter: Reporter,
): void {
  const { block, source } = findItems(children, sources);
  if (!block || !(sources || isTicked(block))) return;
  const [first] = children;
  if (first && first !== block) {
    const name = block.type === 'code' ? 'the code' : source === 'picture' ? 'the picture' : 'the options';
    const remedy = `Move it above the opening tag to show it, or below ${name} to make it the explanation.`;
    reporter.warn(lineOf(first), `This is above ${name}, but stays hidden with the answer.`, remedy);
  }
  if (block.type !== 'list') return;
  const more = children[children.indexOf(block) + 1];
  if (more && isTicked(more)) {
    const cause = 'This option has another kind of bullet, so it would be hidden with the explanation.';
    reporter.error(lineOf(more), cause, 'Start every option with "- ".');
  }
  const hasBoxes = isTicked(block);
  const remedy = `Write each option on one line${hasBoxes ? ', after "- [ ]" or "- [x]"' : ''}. Then leave a blank line, and start the explanation with a paragraph that is not indented.`;
  for (const item of block.children) {
    const lastLine = item.children.at(-1)?.position?.end.line ?? 0;
    if (hasBoxes && typeof item.checked !== 'boolean')
      reporter.error(lineOf(item), 'This has no box, yet the class would see it as an option.', remedy);
    else if (lastLine > lineOf(item))
      reporter.error(lastLine, 'The class would see this as part of the option above it.', remedy);
  }
}

/** Wraps a widget's content in proxies that note what it reads, to warn the author of text that it ignores. */
export function watchContent(whole: WidgetContent): {
  content: WidgetContent;
  warnOfUnread: (tag: JsxElement, reporter: Reporter) => void;
} {
  const read = new Set<string>();
  const watched = <Part extends object>(part: Part, prefix = ''): Part =>
    new Proxy(part, {
      get(target, name) {
        read.add(prefix + String(name));
        return Reflect.get(target, name);
      },
    });
  return {
    content: watched({ ...whole, items: whole.items.map((item) => watched(item, 'item.')) }),
    warnOfUnread(tag, reporter) {
      const warn = (cause: string, remedy: string): void =>
        reporter.warn(lineOf(tag), `<${tag.name}> ${cause}.`, remedy);
      if (read.size === 0) {
        if (whole.html || whole.items.length > 0)
          warn('shows nothing of what is between its tags', `Move that out, and write <${tag.name} />.`);
      } else if (whole.html && !['html', 'text', 'code'].some((name) => read.has(name))) {
        warn('shows only its list', 'Move the rest above the opening tag.');
      }
      const hasPictures = whole.items.some(({ html }) => /<(?:img|math|video)\b/.test(html));
      if (hasPictures && read.has('item.text') && !read.has('item.html')) {
        warn(
          'shows its list as plain text, without images or typeset maths',
          'Put those on the slide, labelled A, B and so on, and list the labels.',
        );
      }
    },
  };
}
