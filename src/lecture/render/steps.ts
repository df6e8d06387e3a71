import type { Element, Root } from 'hast';
import type { WidgetUse } from '../model.ts';
import { isBlank } from '../source/nodes.ts';
import { element, elementsIn } from './context.ts';

/** Values of `data-step` until `numberSteps` runs. The element appears at a click of its own… */
export const NEXT_STEP = 'next';
/** …or together with the element before it. */
export const SAME_STEP = 'same';

function isList({ tagName }: Element): boolean {
  return tagName === 'ul' || tagName === 'ol';
}

/** Makes a step of each list item, or else each block, in `wrapper`. */
function markEach(wrapper: Element): void {
  wrapper.children = wrapper.children.map((child) => {
    if (isBlank(child)) return child;
    if (child.type !== 'element') return element('span', { dataStep: NEXT_STEP }, [child]);
    if (child.properties.dataWidget) return element('div', { dataStep: NEXT_STEP }, [child]);
    for (const each of isList(child) ? child.children : [child]) {
      if (each.type === 'element') each.properties.dataStep = NEXT_STEP;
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
    const [only, other] = child.children.filter((each) => !isBlank(each));
    if (child.tagName === 'li' && !other && only?.type === 'element' && only.properties.dataStep) {
      child.properties.dataStep = only.properties.dataStep;
      only.properties.dataStep = undefined;
    }
    return [child];
  });
}

/** Numbers the clicks in document order, and returns how many there are. */
export function numberSteps(tree: Root, widgets: WidgetUse[]): number {
  let step = 0;
  for (const node of elementsIn(tree)) {
    const { properties } = node;
    if (properties.dataStep === SAME_STEP) {
      properties.dataStep = step || undefined;
    } else if (properties.dataStep) {
      step += 1;
      properties.dataStep = step;
    }
    if (properties.dataLit) step = numberHighlights(node, step);
    const widget = widgets.find(({ id }) => id === properties.dataWidget);
    if (widget) {
      widget.firstStep = step;
      step += widget.steps;
    }
  }
  return step;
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
