import type { Properties } from 'hast';
import type { Image, Link, RootContent } from 'mdast';
import { exists } from '../files.ts';
import { tagOfKind } from '../names.ts';
import { attributesOf, textAttributes } from '../source/attributes.ts';
import { isBlank, isJsx, lineOf, type JsxElement } from '../source/nodes.ts';
import type { RenderContext } from './context.ts';
import { readFence } from './fence.ts';
import { needsAstro, placeFragment } from './fragments.ts';
import { asElement } from './html-tree.ts';
import { includeCode } from './include-code.ts';
import { isFormula, placeFormula } from './maths.ts';
import { openAddress } from './media.ts';
import { NEXT_STEP } from './steps.ts';

const UNITLESS = /^--|opacity|weight|lineHeight|index|flex|order|scale|zoom/i;

/** Turns a widget's tag into what stands in its place. */
export type PlaceWidget = (tag: JsxElement, kind: string, context: RenderContext) => Promise<RootContent[]>;

/** A copy of `nodes` in which every tag has become plain HTML. `nodes` is cached, so it is not changed. */
export async function expand(
  nodes: RootContent[],
  context: RenderContext,
  placeWidget: PlaceWidget,
): Promise<RootContent[]> {
  const result: RootContent[] = [];
  for (const node of nodes) {
    const kind = widgetKindOf(node, context);
    if (needsAstro(node, context)) {
      const children = isJsx(node) ? await expand(node.children, context, placeWidget) : [];
      result.push(...placeFragment(node, children, context));
    } else if (isJsx(node) && kind) {
      result.push(...(await placeWidget(node, kind, context)));
    } else if (isFormula(node)) {
      result.push(...(await placeFormula(node, context)));
    } else if ('children' in node) {
      const children = await expand(node.children, context, placeWidget);
      // A paragraph that only defined macros leaves no gap.
      if (node.type === 'paragraph' && node.children.some(isFormula) && children.every(isBlank)) continue;
      result.push(...expandOne({ ...node, children } as RootContent, context));
    } else {
      result.push(...expandOne(node, context));
    }
  }
  return result;
}

function widgetKindOf(node: RootContent, { catalogue }: RenderContext): string | undefined {
  if (!isJsx(node)) return undefined;
  return Object.keys(catalogue).find((kind) => tagOfKind(kind) === node.name);
}

function expandOne(node: RootContent, context: RenderContext): RootContent[] {
  if (node.type === 'code') return [readFence(node, context.reporter)];
  if ((node.type === 'image' || node.type === 'link') && node.data?.typed) {
    if (!exists(openAddress(node.url, context).file)) return [asTyped(node, node.data.typed, context)];
  }
  // `![](a.png)` would get alt="", which marks a decoration. Leave it unset, so that `check` asks for one.
  if ((node.type === 'image' || node.type === 'imageReference') && !node.alt) {
    return [
      { ...node, alt: undefined, data: { hProperties: { ...node.data?.hProperties, alt: undefined } } },
    ];
  }
  return isJsx(node) && node.name ? expandTag(node, node.name, context) : [node];
}

/** With no such file, a path with spaces is the text that CommonMark takes it for. */
function asTyped(node: Image | Link, typed: string, { reporter }: RenderContext): RootContent {
  if (node.type === 'image') {
    const cause = `This image shows as the text that was typed, since there is no file ${node.url}.`;
    reporter.warn(lineOf(node), cause, 'Correct the path. It starts from the folder of this file.');
  }
  return { type: 'text', value: typed, position: node.position };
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
function htmlProperties(attributes: Record<string, unknown>): Properties {
  const { class: htmlClass, className = htmlClass, style, ...rest } = attributes;
  return {
    ...(rest as Properties),
    className: typeof className === 'string' ? className.split(/\s+/) : undefined,
    style: typeof style === 'string' ? style : cssOf(style),
  };
}

/** Turns `{ fontSize: 20 }` into `font-size:20px`, as React does. */
function cssOf(style: unknown): string | undefined {
  if (typeof style !== 'object' || style === null) return undefined;
  const declarations = Object.entries(style).map(([name, value]) => {
    const property = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const unit = typeof value === 'number' && !UNITLESS.test(name) ? 'px' : '';
    return `${property}:${String(value)}${unit}`;
  });
  return declarations.join(';') || undefined;
}
