import type { List, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Reporter } from '../problem.ts';
import { lineOf, type JsxElement } from '../source/nodes.ts';
import type { WidgetContent } from '../widget.ts';
import { render } from './render.ts';
import type { RenderContext } from './context.ts';

function firstList(children: RootContent[]): List | undefined {
  return children.find((child) => child.type === 'list');
}

export async function contentOf(
  children: RootContent[],
  context: RenderContext,
  definitions: RootContent[],
): Promise<WidgetContent> {
  const list = firstList(children);
  const renderNodes = async (nodes: RootContent[]): Promise<{ html: string; text: string }> => {
    const { html, text } = await render(
      nodes.length > 0 ? [...nodes, ...structuredClone(definitions)] : [],
      context,
    );
    return { html, text };
  };

  const items: WidgetContent['items'] = [];
  for (const { children: blocks, checked } of list?.children ?? []) {
    const { html, text } = await renderNodes(blocks);
    const isOneLine = blocks.length === 1 && blocks[0]?.type === 'paragraph';
    items.push({
      html: isOneLine ? html.replace(/^<p>|<\/p>$/g, '') : html,
      text,
      ...(typeof checked === 'boolean' && { checked }),
    });
  }
  const code: WidgetContent['code'] = [];
  visit(
    { type: 'root', children },
    'code',
    ({ lang, value }) => void code.push({ language: lang ?? '', text: value }),
  );
  return { items, code, ...(await renderNodes(children.filter((child) => child !== list))) };
}

function isTicked(node: RootContent): boolean {
  return node.type === 'list' && node.children.some(({ checked }) => typeof checked === 'boolean');
}

/** Markdown joins whatever follows a list to it, which would show an explanation among the options. */
export function checkTickedList(children: RootContent[], reporter: Reporter): void {
  const list = firstList(children);
  if (!list || !isTicked(list)) return;
  const [first] = children;
  if (first && first !== list) {
    const remedy = 'Move it above the opening tag to show it, or below the options to explain them.';
    reporter.warn(lineOf(first), 'This is above the options, but stays hidden with the answer.', remedy);
  }
  const more = children[children.indexOf(list) + 1];
  if (more && isTicked(more)) {
    const cause = 'This option has another kind of bullet, so it would be hidden with the explanation.';
    reporter.error(lineOf(more), cause, 'Start every option with "- ".');
  }
  const remedy =
    'Write each option on one line, after "- [ ]" or "- [x]". Then leave a blank line, and start the explanation with a paragraph that is not indented.';
  for (const item of list.children) {
    const lastLine = item.children.at(-1)?.position?.end.line ?? 0;
    if (typeof item.checked !== 'boolean')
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
