/** Pandoc's `:::` blocks and pauses, and what Quarto makes of them. */
import type { Element, Root as HtmlRoot } from 'hast';
import type { Nodes, Root } from 'mdast';
import type { RenderContext } from '../render/context.ts';
import { asElement, hasClass } from '../render/html-tree.ts';
import { isList, NEXT_STEP } from '../render/steps.ts';
import { callout, CALLOUT_KINDS, nameOfKind } from '../source/callouts.ts';
import { DEEPEST } from '../source/depth-limit.ts';
import { macroDefinitions } from '../source/maths-syntax.ts';
import { captionOf, figure } from '../source/figures.ts';
import { isBlank, lineOf, nodesIn, onlyChildOf, rangeOf, type Foreign } from '../source/nodes.ts';
import { readAttributes, type Attributes } from './attributes.ts';
import type { ConvertContext } from './format.ts';
import { propertiesOf } from './inline-attributes.ts';

/** By the start of the id that makes a block one. */
const THEOREMS = new Map(
  Object.entries({
    thm: 'theorem',
    lem: 'lemma',
    cor: 'corollary',
    prp: 'proposition',
    cnj: 'conjecture',
    def: 'definition',
    exm: 'example',
    exr: 'exercise',
    sol: 'solution',
    rem: 'remark',
  }),
);
const SLIDES_FORMAT = /^(?:revealjs|html(?::js)?)$/;

interface Div {
  opening: Foreign;
  attributes: Attributes;
  children: Nodes[];
}

export function convertDivs(tree: Root, context: ConvertContext): void {
  for (const parent of [tree, ...nodesIn(tree)]) {
    if ('children' in parent) parent.children = nest(parent.children, context) as typeof parent.children;
  }
  const isAside = (node: Nodes): boolean => node.data?.hName === 'aside';
  tree.children = [
    ...withPauses(tree.children.filter((node) => !isAside(node))),
    ...tree.children.filter(isAside),
  ] as Root['children'];
}

function nest(siblings: Nodes[], context: ConvertContext): Nodes[] {
  const { reporter } = context;
  const result: Nodes[] = [];
  const open: Div[] = [];
  const add = (...nodes: Nodes[]): number => (open.at(-1)?.children ?? result).push(...nodes);
  function close(): void {
    const div = open.pop();
    if (div) add(...convertDiv({ ...div, children: withPauses(div.children) }, context));
  }
  for (const node of siblings) {
    const written = node.type === 'foreign' ? /^:{3,}\s*(.*?)[\s:]*$/.exec(node.value)?.[1] : undefined;
    if (node.type !== 'foreign' || written === undefined) {
      add(node);
    } else if (written && open.length === DEEPEST) {
      reporter.error(
        lineOf(node),
        `Blocks are nested more than ${DEEPEST} deep.`,
        'Close each with a line of :::.',
      );
      return [];
    } else if (written) {
      open.push({ opening: node, attributes: readAttributes(written.replace(/^(?!\{)/, '.')), children: [] });
    } else if (open.length > 0) {
      close();
    } else {
      reporter.notice(lineOf(node), 'This ::: closes nothing.', 'Remove it.');
    }
  }
  for (const { opening } of open)
    reporter.warn(
      lineOf(opening),
      'This block is never closed, so it ends with its slide.',
      'End it with a line of :::.',
    );
  while (open.length > 0) close();
  return result;
}

/** What follows a line of `. . .` waits for a click. */
function withPauses(blocks: Nodes[]): Nodes[] {
  const result: Nodes[] = [];
  let content = result;
  for (const block of blocks) {
    const [only, other] = block.type === 'paragraph' ? block.children : [];
    if (only?.type === 'text' && only.value === '. . .' && !other) {
      content = [];
      result.push(asElement('div', { dataStep: NEXT_STEP }, content, block));
    } else {
      content.push(block);
    }
  }
  return result;
}

function convertDiv(div: Div, context: ConvertContext): Nodes[] {
  const { opening, attributes, children } = div;
  const { classes, values } = attributes;
  // Quarto's manual says to define macros in a hidden block.
  if (isHidden(attributes)) return classes.includes('content-visible') ? [] : macroDefinitions(children);
  if (classes.includes('footer')) {
    const [first, last] = [children[0], children.at(-1)];
    context.settings.footer =
      first && last ? context.text.slice(rangeOf(first).start, rangeOf(last).end) : '';
    return [asElement('div', { className: ['off-slide'] }, children, opening)];
  }
  if (classes.includes('aside')) return [asElement('aside', { className: ['footnotes'] }, children, opening)];
  if (classes.includes('panel-tabset')) {
    context.reporter.notice(
      lineOf(opening),
      'These tabs show one below another.',
      'Give each a slide of its own.',
    );
  }

  const kind = calloutKind(attributes);
  const others = classes.filter(
    (name) => name !== kind && !/^(?:callout|content-|panel-tabset$|(?:non)?incremental$)/.test(name),
  );
  const { width, ...withoutWidth } = values;
  const isColumn = classes.includes('column');
  const properties = propertiesOf({ classes: others, values: isColumn || kind ? withoutWidth : values });
  if (isColumn) properties.dataWidth = width;
  if (classes.some((name) => name.endsWith('incremental')))
    properties.dataIncremental = String(classes.includes('incremental'));
  if (classes.includes('columns'))
    properties.style = [splitOf(children), properties.style].filter(Boolean).join(';') || undefined;

  const content = kind ? [calloutOf(kind, div)] : laidOut(div);
  return [asElement('div', properties, content, opening)];
}

/** Quarto shows or hides a block by the format, the profile or a setting. Only the format is known here. */
function isHidden({ classes, values }: Attributes): boolean {
  const conditions = Object.entries(values).filter(([name]) => /^(?:when|unless)-/.test(name));
  const holds = conditions.every(
    ([name, value = '']) =>
      name.startsWith('when') === (name.endsWith('-format') && SLIDES_FORMAT.test(value)),
  );
  return classes.includes('hidden') || classes.includes(holds ? 'content-hidden' : 'content-visible');
}

function calloutKind({ classes, values }: Attributes): string | undefined {
  const named = classes.map((name) => (name === 'callout' ? 'note' : name.replace(/^callout-/, '')));
  const theorem = THEOREMS.get(/^(\w+)-/.exec(values.id ?? '')?.[1] ?? '');
  const isCallout = (name: string, index: number): boolean =>
    CALLOUT_KINDS.includes(name) && (name !== classes[index] || /^(?:proof|remark|solution)$/.test(name));
  return theorem ?? named.findLast(isCallout);
}

function calloutOf(kind: string, { opening, attributes: { classes, values }, children }: Div): Nodes {
  const [first, ...rest] = children;
  const written = values.title ?? values.name;
  const isTitled = first?.type === 'heading' && !written;
  let title: Nodes[] = isTitled ? first.children : captionOf(written ?? '', opening);
  const isStatement = !classes.some((name) => name.startsWith('callout'));
  if (isStatement && !title.every(isBlank)) {
    title = [{ type: 'text', value: `${nameOfKind(kind)} (` }, ...title, { type: 'text', value: ')' }];
  }
  return callout(kind, title, isTitled ? rest : children, opening);
}

/** The columns' widths as `--split`. Those without one share what is left. */
function splitOf(columns: Nodes[]): string | undefined {
  const widths = columns.map(({ data }) =>
    Number(/^([\d.]+)%$/.exec(String(data?.hProperties?.dataWidth))?.[1]),
  );
  const given = widths.filter((width) => width > 0);
  if (given.length === 0 || !columns.every(({ data }) => data?.hName === 'div')) return undefined;
  const rest = Math.max(
    10,
    (100 - given.reduce((sum, width) => sum + width)) / (widths.length - given.length),
  );
  return `--split:${widths.map((width) => `minmax(0,${width > 0 ? width : rest}fr)`).join(' ')}`;
}

/** A block may be a figure, whose last paragraph is its caption, and may set what it holds in rows. */
function laidOut({ opening, attributes: { values }, children }: Div): Nodes[] {
  const last = children.at(-1);
  const caption =
    /^(?:fig|tbl)-/.test(values.id ?? '') && children.length > 1 && last?.type === 'paragraph'
      ? last.children
      : undefined;
  const blocks = caption ? children.slice(0, -1) : children;
  const rowLengths = rowLengthsOf(values, blocks.length);
  const rows: Nodes[] = [];
  while (rowLengths.length > 0 && blocks.length > 0) {
    const cells = blocks.splice(0, rowLengths[rows.length] ?? rowLengths.at(-1));
    rows.push(
      asElement(
        'div',
        { className: ['columns'] },
        cells.map((cell) => asElement('div', { className: ['column'] }, [cell])),
      ),
    );
  }
  return caption ? [figure([...rows, ...blocks], caption, opening)] : [...rows, ...blocks];
}

/** From `layout-ncol=2`, `layout-nrow=2` or `layout="[[1,1],[1]]"`, where a negative number is only a gap. */
function rowLengthsOf(values: Attributes['values'], count: number): number[] {
  const rows = values.layout?.match(/\[[^[\]]+\]/g) ?? [];
  const lengths = rows.map((row) => row.split(',').filter((width) => !width.includes('-')).length);
  const even = Number(values['layout-ncol']) || Math.ceil(count / Number(values['layout-nrow']));
  return [...lengths, even].filter((length) => length >= 1);
}

/** A quotation that is only a list is how Pandoc asks for the opposite of the deck's way. */
export function makeListsIncremental(tree: HtmlRoot, { settings }: RenderContext): void {
  function visit(parent: HtmlRoot | Element, isOn: boolean): void {
    for (const node of parent.children) {
      if (node.type !== 'element' || hasClass(node, 'footnotes')) continue;
      const { dataIncremental, dataWidth, ...properties } = node.properties;
      node.properties = properties;
      const only = onlyChildOf(node);
      const isQuotedList = node.tagName === 'blockquote' && only?.type === 'element' && isList(only);
      if (isQuotedList) node.tagName = 'div';
      if (node.tagName === 'li' && isOn) properties.dataStep = NEXT_STEP;
      visit(node, dataIncremental ? dataIncremental === 'true' : isOn !== isQuotedList);
    }
  }
  visit(tree, settings.incremental === true);
}
