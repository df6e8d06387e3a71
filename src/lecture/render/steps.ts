import type { Element, Root } from 'hast';
import type { WidgetUse } from '../model.ts';
import { isBlank } from '../source/blocks.ts';
import { element, elementsIn } from './context.ts';

/** Marks, until steps are numbered, an element that takes a click, and one that comes with the last click. */
export const NEXT_STEP = 'next';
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

/** Replaces each `<Steps>` by its content, and lets a list item that is one step take its bullet along. */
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
      [child.properties.dataStep, only.properties.dataStep] = [only.properties.dataStep, undefined];
    }
    return [child];
  });
}

/** Numbers the clicks in document order, and returns how many there are. */
export function numberSteps(tree: Root, widgets: WidgetUse[]): number {
  let step = 0;
  for (const node of elementsIn(tree)) {
    const { properties } = node;
    if (properties.dataStep) {
      properties.dataStep = properties.dataStep === SAME_STEP ? step || undefined : ++step;
    }
    if (properties.dataLit) {
      const later = (steps: unknown): string =>
        String(steps).replace(/\d+/g, (each) => String(Number(each) + step));
      for (const { properties: line } of elementsIn(node))
        if (line.dataLitAt) line.dataLitAt = later(line.dataLitAt);
      properties.dataLit = later(properties.dataLit);
      step = Number(properties.dataLit.split(' ')[1]);
    }
    const widget = widgets.find(({ id }) => id === properties.dataWidget);
    if (widget) {
      widget.firstStep = step;
      step += widget.steps;
    }
  }
  return step;
}

/** Only a slide has clicks, so elsewhere everything shows at once. */
export function dropSteps(tree: Root): void {
  for (const { properties } of elementsIn(tree)) properties.dataStep = undefined;
}
