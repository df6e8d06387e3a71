import type { Properties } from 'hast';
import type { Nodes, Parent, RootContent } from 'mdast';
import { tagOfKind } from '../names.ts';
import { attributesOf, textAttributes } from '../source/attributes.ts';
import { isJsx, lineOf, type JsxElement } from '../source/blocks.ts';
import { includeCode, readFence } from './code.ts';
import type { RenderContext } from './context.ts';
import { NEXT_STEP } from './steps.ts';

/** Turns a widget's tag into what stands in its place. */
export type PlaceWidget = (tag: JsxElement, kind: string, context: RenderContext) => Promise<RootContent[]>;

/** A node that becomes the given HTML element. */
export function asElement(
  hName: string,
  hProperties: Properties,
  children: unknown[],
  from?: Nodes,
): RootContent {
  const data = { hName, hProperties };
  return {
    type: 'mdxJsxFlowElement',
    name: null,
    attributes: [],
    children,
    data,
    position: from?.position,
  } as JsxElement;
}

/** A copy of `nodes` in which every tag has become plain HTML. The parsed tree is kept for next time. */
export async function expand(
  nodes: RootContent[],
  context: RenderContext,
  placeWidget: PlaceWidget,
): Promise<RootContent[]> {
  const result: RootContent[] = [];
  for (const node of nodes) {
    const kind = isJsx(node) && Object.keys(context.catalogue).find((each) => tagOfKind(each) === node.name);
    if (isJsx(node) && kind) result.push(...(await placeWidget(node, kind, context)));
    else {
      const children =
        'children' in node ? await expand((node as Parent).children, context, placeWidget) : undefined;
      result.push(...expandOne((children ? { ...node, children } : node) as RootContent, context));
    }
  }
  return result;
}

function expandOne(node: RootContent, context: RenderContext): RootContent[] {
  if (node.type === 'code' && node.lang !== 'math') return [readFence(node, context.reporter)];
  if (node.type === 'math' || node.type === 'inlineMath' || node.type === 'code') {
    const dataDisplay = node.type === 'inlineMath' ? node.data?.hProperties?.dataDisplay : '';
    const properties = { className: ['maths'], dataTex: node.value, dataDisplay };
    return [
      asElement(
        node.type === 'inlineMath' ? 'span' : 'div',
        properties,
        [{ type: 'text', value: node.value }],
        node,
      ),
    ];
  }
  // Markdown cannot tell a missing description from an empty one.
  if ((node.type === 'image' || node.type === 'imageReference') && !node.alt) {
    return [
      { ...node, alt: undefined, data: { hProperties: { ...node.data?.hProperties, alt: undefined } } },
    ];
  }
  return isJsx(node) && node.name ? expandTag(node, node.name, context) : [node];
}

function expandTag(tag: JsxElement, name: string, context: RenderContext): RootContent[] {
  const { reporter } = context;
  const as = (tagName: string, properties: Properties): RootContent[] => [
    asElement(tagName, properties, tag.children, tag),
  ];
  const box = tag.type === 'mdxJsxFlowElement' ? 'div' : 'span';
  if (name === 'Code') return includeCode(tag, context);
  if (name === 'Slide') {
    if (context.area !== 'slide')
      reporter.error(lineOf(tag), '<Slide> does nothing here.', 'Move it out to the slide itself.');
    return [];
  }
  if (name === 'Columns') {
    const { split } = textAttributes(tag, ['split'], reporter);
    return as('div', { className: ['columns'], style: split && splitStyle(split, tag, context) });
  }
  if (/^[A-Z]/.test(name)) textAttributes(tag, [], reporter);
  if (name === 'Column') return as('div', { className: ['column'] });
  if (name === 'Steps') return as(box, { dataSteps: '' });
  if (name === 'Step') return as(box, { dataStep: NEXT_STEP });
  return as(name, htmlProperties(attributesOf(tag, reporter)));
}

function splitStyle(split: string, tag: JsxElement, { reporter }: RenderContext): string | undefined {
  const shares = split.split(/[:/]/).map(Number);
  const columns = tag.children.filter(isJsx).length;
  if (shares.length === columns && shares.every((share) => share > 0 && share < Infinity)) {
    return `--split:${shares.map((share) => `minmax(0,${share}fr)`).join(' ')}`;
  }
  const remedy = 'Give one number for each <Column>, as in split="3:2".';
  reporter.error(lineOf(tag), `split="${split}" does not fit ${columns} columns.`, remedy);
  return undefined;
}

/** Takes attributes in HTML's spelling or in JSX's. */
function htmlProperties({
  class: plainClass,
  className = plainClass,
  style,
  ...rest
}: Record<string, unknown>): Properties {
  const declarations = Object.entries(typeof style === 'object' ? (style ?? {}) : {}).map(([name, value]) => {
    const unit =
      typeof value === 'number' && !/^--|opacity|weight|lineHeight|index|flex|order|scale|zoom/i.test(name)
        ? 'px'
        : '';
    return `${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}:${String(value)}${unit}`;
  });
  return {
    ...(rest as Properties),
    className: typeof className === 'string' ? className.split(/\s+/) : undefined,
    style: typeof style === 'string' ? style : declarations.join(';') || undefined,
  };
}
