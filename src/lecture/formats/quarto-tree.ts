/** Rewrites a slide of Quarto's in Lectern's own terms. */
import type { Heading, Nodes, Paragraph, Root } from 'mdast';
import {
  isBlank,
  jsxElement,
  lineOf,
  nodesIn,
  onlyChildOf,
  rangeOf,
  replaceNodes,
  type Foreign,
} from '../source/nodes.ts';
import { captionOf, figure } from '../source/figures.ts';
import { marksNote, readAttributes, type Attributes } from './attributes.ts';
import { embedOf } from './common.ts';
import type { ConvertContext } from './format.ts';
import { applyInlineAttributes, isAttributes, propertiesOf } from './inline-attributes.ts';
import { splitHtmlAtMaths } from './mathjax.ts';
import { convertPandocText } from './pandoc-text.ts';
import { convertChunk } from './quarto-code.ts';
import { convertDivs } from './quarto-divs.ts';
import { readSlideAttributes } from './reveal-settings.ts';

export function convertQuarto(tree: Root, context: ConvertContext): void {
  const [first] = tree.children;
  for (const node of nodesIn(tree)) {
    if (node.type !== 'heading') continue;
    const attributes = takeAttributes(node, context);
    const startsSlide =
      context.area === 'slide' &&
      node === first &&
      (node.depth === 1 || context.syntax.headingDepths.includes(node.depth));
    if (startsSlide) readSlideHeading(node, attributes, tree, context);
    else node.data = { hProperties: propertiesOf(attributes) };
  }
  // First, so that nothing in a hidden block is acted on.
  convertDivs(tree, context);
  replaceNodes(tree, (node, parent) => {
    if (node.type === 'code') return convertChunk(node, context.reporter);
    if (node.type === 'html') return splitHtmlAtMaths(node);
    if (node.type === 'heading' && node.children.every(isBlank)) return [];
    if (node.type !== 'foreign') return node;
    if (node.value.startsWith('{{<')) return shortcode(node, context);
    return node.value.startsWith('<') && parent.type !== 'paragraph' ? { ...node, type: 'html' } : node;
  });
  applyInlineAttributes(tree, context);
  replaceNodes(tree, (node) => (node.type === 'paragraph' ? convertParagraph(node, context) : node));
  convertPandocText(tree, context);
}

/** Takes `{.class}` from the end of a heading, unless it belongs to something in the heading. */
function takeAttributes(heading: Heading, { reporter }: ConvertContext): Attributes {
  const [before, last] = [heading.children.at(-2), heading.children.at(-1)];
  const isHeadings = !before || (before.type === 'text' && !before.value.endsWith(']'));
  if (!isAttributes(last) || !isHeadings) return readAttributes('');
  heading.children.pop();
  if (before?.type === 'text') before.value = before.value.trimEnd();
  const attributes = readAttributes(last.value);
  return marksNote(attributes, lineOf(heading), reporter) ? readAttributes('') : attributes;
}

function readSlideHeading(
  heading: Heading,
  attributes: Attributes,
  tree: Root,
  { settings, syntax, reporter }: ConvertContext,
): void {
  const classes = attributes.classes.filter(
    (name) => !/^(?:unnumbered|unlisted|(?:non)?incremental)$/.test(name),
  );
  Object.assign(settings, readSlideAttributes({ ...attributes, classes }, lineOf(heading), reporter));
  const isListed = heading.children.length > 0 && !attributes.classes.includes('unlisted');
  settings.level = isListed ? heading.depth : 0;
  if (attributes.classes.some((name) => name.endsWith('incremental')))
    settings.incremental = attributes.classes.includes('incremental');
  const isAboveSlides = heading.depth < Math.max(...syntax.headingDepths);
  const isShort =
    tree.children.length <= 3 &&
    tree.children.every(({ type }) => type === 'heading' || type === 'paragraph');
  if (isAboveSlides && isShort && !nodesIn(tree).some(({ type }) => type === 'image'))
    settings.layout = 'section';
}

function shortcode(node: Foreign, { settings, syntax, reporter }: ConvertContext): Nodes[] {
  const [, name, quoted, bare = ''] =
    /^\{\{<\s*(\S+?)(?:\s+(?:"([^"]*)"|(\S+?))(?:\s.*)?)?\s*>\}\}$/.exec(node.value) ?? [];
  const argument = quoted ?? bare;
  const { position } = node;
  const setting = name === 'meta' ? syntax.frontMatter?.[argument] : undefined;
  if (setting && typeof setting !== 'object') return [{ type: 'text', value: String(setting), position }];
  if (name === 'kbd') return [jsxElement('kbd', {}, [{ type: 'text', value: argument }], node)];
  if (name === 'video') {
    const isFile = /\.\w{3,4}$/.test(argument);
    return [{ type: 'html', value: embedOf(isFile ? 'video' : 'iframe', argument), position }];
  }
  if (name === 'include') {
    settings.includes = [...(settings.includes ?? []), { src: argument, line: lineOf(node) }];
  } else {
    const report = /^(?:fa|bi|iconify|pagebreak)$/.test(name ?? '') ? reporter.notice : reporter.warn;
    report(lineOf(node), `Quarto’s ${node.value} is left out.`, 'Write what it stands for, or remove it.');
  }
  return [];
}

/** An image with a paragraph to itself has its description as a caption. */
function convertParagraph(paragraph: Paragraph, { text }: ConvertContext): Nodes | Nodes[] {
  if (paragraph.children.every(isBlank)) return [];
  const image = onlyChildOf(paragraph);
  if (image?.type !== 'image') return paragraph;
  const { start, end } = rangeOf(image);
  const caption = /^!\[([^]*)\]\(/.exec(text.slice(start, end))?.[1]?.trim();
  if (!caption) return paragraph;
  // The caption appears with its picture.
  const { className = [], 'data-fragment-index': index, ...rest } = image.data?.hProperties ?? {};
  const classes = [className].flat().map(String);
  const kept = classes.filter((name) => name !== 'fragment');
  image.data = { hProperties: { ...rest, className: kept.length > 0 ? kept : undefined } };
  const made = figure([image], captionOf(caption, image), paragraph);
  return classes.includes('fragment')
    ? jsxElement('div', { class: 'fragment', 'data-fragment-index': index?.toString() }, [made], paragraph)
    : made;
}
