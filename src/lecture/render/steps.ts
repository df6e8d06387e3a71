import type { Element, Root } from 'hast';
import type { WidgetUse } from '../model.ts';
import { isBlank, onlyChildOf } from '../source/nodes.ts';
import { element, elementsIn } from './html-tree.ts';

/** Values of `data-step` until `numberSteps` runs. The element appears at a click of its own… */
export const NEXT_STEP = 'next';
/** …or together with the element before it. */
export const SAME_STEP = 'same';
/** …or at the slide's click of that number, whatever else comes then. */
export const stepAt = (click: number): string => `at ${click}`;
/** …or that many clicks after the element before it. */
export const stepAfter = (clicks: number): string => `after ${clicks}`;
/** …or before all that have no such number, and with those that have the same. */
export const stepInOrder = (order: number): string => `order ${order}`;

export function isList({ tagName }: Element): boolean {
  return tagName === 'ul' || tagName === 'ol';
}

/** Makes a step of each list item, or else each block, in `wrapper`. */
function markEach(wrapper: Element): void {
  wrapper.children = wrapper.children.map((child) => {
    if (isBlank(child)) return child;
    if (child.type !== 'element') return element('span', { dataStep: NEXT_STEP }, [child]);
    if (child.properties.dataWidget) return element('div', { dataStep: NEXT_STEP }, [child]);
    for (const each of isList(child) ? child.children : [child]) {
      if (each.type === 'element') each.properties.dataStep ??= NEXT_STEP;
    }
    return child;
  });
}

/** Replaces each `<Steps>` by its content, and makes a bullet appear with its item's only step. */
export function spreadSteps(parent: Root | Element): void {
  parent.children = (parent.children as Element['children']).flatMap((child) => {
    if (child.type !== 'element') return [child];
    spreadSteps(child);
    if (child.properties.dataSteps !== undefined) {
      markEach(child);
      return child.children;
    }
    const only = child.tagName === 'li' ? onlyChildOf(child) : undefined;
    if (only?.type === 'element' && only.properties.dataStep && !only.properties.dataEffect) {
      child.properties.dataStep = only.properties.dataStep;
      only.properties.dataStep = undefined;
    }
    return [child];
  });
}

/** Numbers the clicks in document order, and returns how many there are. */
export function numberSteps(tree: Root, widgets: WidgetUse[]): number {
  const nodes = elementsIn(tree);
  const orders = nodes
    .map(timingOf)
    .filter(({ kind }) => kind === 'order')
    .map(({ amount }) => amount);
  const distinctOrders = [...new Set(orders)].sort((a, b) => a - b);
  let step = distinctOrders.length;
  let last = 0;
  for (const node of nodes) {
    const { properties } = node;
    const { kind, amount } = timingOf(node);
    if (kind === 'order') properties.dataStep = distinctOrders.indexOf(amount) + 1;
    else if (kind === 'at') properties.dataStep = amount || undefined;
    else if (kind) {
      if (kind !== SAME_STEP) step = Math.max(0, step + (kind === 'after' ? amount : 1));
      properties.dataStep = step || undefined;
    }
    last = Math.max(last, Number(properties.dataStep ?? 0), step);
    if (properties.dataLit) step = numberHighlights(node, step);
    const widget = widgets.find(({ id }) => id === properties.dataWidget);
    if (widget) {
      widget.firstStep = step;
      step += widget.steps;
    }
  }
  return Math.max(last, step);
}

function timingOf({ properties }: Element): { kind: string; amount: number } {
  const [kind = '', amount] = String(properties.dataStep || '').split(' ');
  return { kind, amount: Number(amount) || 0 };
}

/** Moves a listing's highlights, which count from 0, to start at step `first`. Returns their last step. */
function numberHighlights(figure: Element, first: number): number {
  const moved = (steps: unknown): number[] =>
    String(steps)
      .split(' ')
      .map((step) => Number(step) + first);
  for (const { properties } of elementsIn(figure)) {
    if (properties.dataLitAt) properties.dataLitAt = moved(properties.dataLitAt).join(' ');
  }
  const range = moved(figure.properties.dataLit);
  figure.properties.dataLit = range.join(' ');
  return range.at(-1) ?? first;
}

/** Only a slide has clicks, so elsewhere everything shows at once. */
export function dropSteps(tree: Root): void {
  for (const { properties } of elementsIn(tree)) properties.dataStep = undefined;
}
