import type { Element, Nodes, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { toText } from 'hast-util-to-text';
import type { RootContent } from 'mdast';
import { toHast } from 'mdast-util-to-hast';
import { convertVueTags } from '../formats/vue-tags.ts';
import { isBlank, lineOf } from '../source/nodes.ts';
import { resolveAddresses } from './addresses.ts';
import { renderCode } from './code.ts';
import { dropScripts } from './drop-scripts.ts';
import { placeFrames } from './embeds.ts';
import { classesOf, replaceElement, element, elementsIn } from './html-tree.ts';
import { holdBackImages } from './remote.ts';
import { placeFootnotes } from './footnotes.ts';
import { cutFragments, quoteNested } from './fragments.ts';
import { markDepths, outlinePage, rankHeadings } from './headings.ts';
import { markdownOf } from './markdown.ts';
import { fillMaths } from './maths.ts';
import { convertRevealMarkup } from './reveal-markup.ts';
import type { RenderContext } from './context.ts';
import { spellOut } from './spell-out.ts';
import { numberSteps, dropSteps, spreadSteps } from './steps.ts';

const CONTENT_WIDTH = 1152;

export interface Rendered {
  html: string;
  text: string;
  markdown: string;
  steps: number;
}

export const NOTHING: Rendered = { html: '', text: '', markdown: '', steps: 0 };

/** Renders Markdown whose tags have been expanded. */
export async function render(children: RootContent[], context: RenderContext): Promise<Rendered> {
  if (children.length === 0) return NOTHING;
  const tree = await htmlTree(children, context);
  dropScripts(tree, context.reporter);
  convertRevealMarkup(tree);
  recordClasses(tree, context);
  spreadSteps(tree);
  await placeFrames(tree, context);
  await resolveAddresses(tree, context);
  if (context.keepsDepths) markDepths(tree);
  if (context.area === 'page') outlinePage(tree, context.metadata.slide.title);
  else rankHeadings(tree, context.area === 'slide');
  const text = toText(context.area === 'widget' ? spellOut(tree) : tree)
    .replace(/\n{2,}/g, '\n')
    .trim();
  const markdown = context.area === 'notes' || context.area === 'widget' ? '' : markdownOf(tree, context);

  for (const node of elementsIn(tree)) await decorate(node, context);
  if (context.area !== 'slide') dropSteps(tree);
  const steps = context.area === 'slide' ? numberSteps(tree, context.widgets) : 0;
  holdBackImages(tree);
  cutFragments(tree, context);
  const html = toHtml(tree, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } });
  return {
    html: html.trim(),
    text: quoteNested(text, context),
    markdown: quoteNested(markdown, context),
    steps,
  };
}

async function htmlTree(children: RootContent[], context: RenderContext): Promise<Root> {
  const source = { type: 'root' as const, children };
  placeFootnotes(source, context);
  const tree = toHast(source, { allowDangerousHtml: true }) as Root;
  const isRaw = holdsRawHtml(tree);
  // The parser keeps positions only when it is given a file, though it reads nothing from it.
  const parsed = isRaw ? ((await import('hast-util-raw')).raw(tree, { file: {} as never }) as Root) : tree;
  context.format.convertHtml?.(parsed, context);
  if (isRaw) convertVueTags(parsed, context);
  return parsed;
}

function holdsRawHtml(node: Nodes): boolean {
  return node.type === 'raw' || ('children' in node && node.children.some(holdsRawHtml));
}

function recordClasses(tree: Root, { area, classes, lineInSlide }: RenderContext): void {
  for (const node of area === 'notes' ? [] : elementsIn(tree)) {
    for (const name of classesOf(node)) if (!classes.has(name)) classes.set(name, lineInSlide(lineOf(node)));
  }
}

/** Images in one paragraph are meant as a row, but large ones would wrap and run off the slide. */
function placeSideBySide(paragraph: Element): void {
  const parts = paragraph.children.filter((child) => !isBlank(child));
  const widths = parts.map((part) =>
    part.type === 'element' && part.tagName === 'img' && !part.properties.style
      ? Number(part.properties.width)
      : NaN,
  );
  const total = widths.reduce((sum, width) => sum + width, 0);
  if (parts.length < 2 || Number.isNaN(total) || total <= CONTENT_WIDTH) return;
  const columns = parts.map((part) => element('div', { className: ['column'] }, [part]));
  replaceElement(paragraph, element('div', { ...paragraph.properties, className: ['columns'] }, columns));
}

async function decorate(node: Element, context: RenderContext): Promise<void> {
  const [first] = node.children;
  const { dataStep, dataEffect, ...properties } = node.properties;
  if (node.tagName === 'pre' && first?.type === 'element' && first.tagName === 'code')
    await renderCode(node, first, context);
  else if (properties.dataFormula !== undefined) fillMaths(node, context);
  else if (node.tagName === 'p') placeSideBySide(node);
  else if (node.tagName === 'table') {
    replaceElement(
      node,
      element('div', { className: ['table'], tabIndex: 0, dataStep, dataEffect }, [{ ...node, properties }]),
    );
  } else if (node.tagName === 'input' && properties.type === 'checkbox' && properties.disabled) {
    node.properties.ariaLabel = properties.checked ? 'Done' : 'Not done';
  }
}
