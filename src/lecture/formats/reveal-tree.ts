/** Rewrites what is particular to reveal.js's Markdown in Lectern's own terms. */
import type { Element, ElementContent, Root as HtmlRoot } from 'hast';
import type { Code, Nodes, Root } from 'mdast';
import type { RenderContext } from '../render/context.ts';
import { infoOf, withOptions } from '../render/fence.ts';
import { elementsIn } from '../render/html-tree.ts';
import { isList } from '../render/steps.ts';
import { isDefinition, lineOf, replaceNodes } from '../source/nodes.ts';
import { commonIndent, find, matchesAt } from '../source/text.ts';
import { marksNote, readAttributes, withAttributes } from './attributes.ts';
import { replaceEmoji } from './emoji.ts';
import type { ConvertContext } from './format.ts';
import { convertRevealMaths } from './mathjax.ts';
import { readSlideAttributes } from './reveal-settings.ts';

export const ELEMENT_COMMENT = /\s*\.element[:\s]/y;
/** `[1-2|3]` lights lines, `[10: 1-2]` also numbers them from 10, and `[]` only numbers them. */
const LINE_NUMBERS = /^\[\s*(?:(\d+):)?\s*([\d\s,|-]*)\]$/;

export function convertReveal(tree: Root, { area, reporter, settings }: ConvertContext): void {
  convertRevealMaths(tree);
  replaceEmoji(tree);
  replaceNodes(tree, (node) => (node.type === 'code' ? readLineNumbers(node) : node));
  if (area !== 'slide') return;

  // With nothing before it, the element is the slide.
  const [first] = tree.children;
  const comment = first?.type === 'html' ? /^<!--([^]*?)-->/.exec(first.value) : null;
  if (first?.type === 'html' && comment && matchesAt(ELEMENT_COMMENT, comment[1] ?? '', 0)) {
    const attributes = readAttributes(comment[1]?.replace('.element', '') ?? '');
    if (!marksNote(attributes, lineOf(first), reporter))
      Object.assign(settings, readSlideAttributes(attributes, lineOf(first), reporter));
    first.value = first.value.slice(comment[0].length);
  }
  const shown = tree.children.filter((node) => !isDefinition(node) && !isEmptyHtml(node));
  const isHeadings = shown.length <= 3 && shown.every(({ type }) => type === 'heading');
  if (isHeadings && shown.some((node) => node.type === 'heading' && node.depth === 1))
    settings.layout = 'section';
}

function isEmptyHtml(node: Nodes): boolean {
  return node.type === 'html' && /^\s*(?:<div[^<>]*><\/div>|<!--[^>]*>)?\s*$/.test(node.value);
}

function readLineNumbers(code: Code): Code {
  const { language, rest } = infoOf(code);
  // HedgeDoc numbers the lines of `js=`, or of `js=10`.
  const [, name, from] = /^(.*)=(\d*)\+?$/.exec(language) ?? [];
  if (name !== undefined && !rest) return withOptions({ ...code, lang: name }, { lines: from || 'true' });
  const numbers = LINE_NUMBERS.exec(rest);
  if (!numbers) return code;
  const [, start = '1', highlight = ''] = numbers;
  return withOptions(
    { ...code, lang: language },
    { lines: start, highlight: countedFrom(Number(start), highlight) },
  );
}

/** reveal.js counts the lines to light from the top of the code, whatever number that has. */
export function countedFrom(start: number, highlight: string): string | undefined {
  return highlight.replace(/\d+/g, (line) => String(Number(line) + start - 1)).trim() || undefined;
}

/** Gives the attributes in each `.element` comment to the element before it, or else to the one around it. */
export function applyElementComments(tree: HtmlRoot, context: RenderContext): void {
  for (const parent of [tree, ...elementsIn(tree)]) {
    const siblings = parent.children as ElementContent[];
    for (const [index, node] of siblings.entries()) {
      const opening = node.type === 'comment' ? find(ELEMENT_COMMENT, node.value, 0) : null;
      if (node.type !== 'comment' || !opening) continue;
      const target =
        targetOf(siblings.slice(0, index), lineOf(node)) ?? (parent.type === 'element' ? parent : undefined);
      const attributes = readAttributes(node.value.slice(opening[0].length));
      if (!target) continue;
      // As in reveal.js, a bare word is no attribute.
      const values = Object.entries(attributes.values).filter(
        ([name, value]) => value || name.startsWith('data-'),
      );
      if (marksNote(attributes, lineOf(node), context.reporter)) target.children = [];
      else
        target.properties = withAttributes(target.properties, {
          ...attributes,
          values: Object.fromEntries(values),
        });
    }
  }
  for (const node of elementsIn(tree)) if (node.tagName === 'code') readCodeAttributes(node);
}

function targetOf(earlier: ElementContent[], line: number): Element | undefined {
  const before = earlier
    .filter((node) => node.type === 'element')
    .findLast(({ tagName }) => tagName !== 'br');
  // Straight under a list, it is for the last item.
  const isUnderList = before && isList(before) && line <= (before.position?.end.line ?? 0) + 1;
  return isUnderList ? before.children.findLast((node) => node.type === 'element') : before;
}

/** `<pre><code data-trim data-line-numbers="1|2">` */
function readCodeAttributes({ properties, children }: Element): void {
  const { dataLineNumbers, dataLnStartFrom = 1, dataTrim } = properties;
  if (dataLineNumbers !== undefined) {
    properties.dataLines = String(dataLnStartFrom);
    properties.dataHighlight = countedFrom(Number(dataLnStartFrom), String(dataLineNumbers));
  }
  const [only, other] = children;
  if (dataTrim === undefined || only?.type !== 'text' || other) return;
  const rows = only.value
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const indent = commonIndent(rows);
  only.value = rows.map((row) => row.slice(indent)).join('\n');
}
