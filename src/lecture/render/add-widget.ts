import type { Element } from 'hast';
import type { WidgetUse } from '../model.ts';
import { lineOf } from '../source/nodes.ts';
import type { RenderContext } from './context.ts';
import { element, replaceElement } from './html-tree.ts';

/** Whether a widget can stand here. A note is not a page, and no widget holds another. */
export const takesWidgets = ({ area }: RenderContext): boolean => area !== 'notes' && area !== 'widget';

/** The number that the next widget of a kind has among those of its slide or page, from 1. */
export function nextNumber(kind: string, { widgets }: RenderContext): number {
  return widgets.filter((use) => use.kind === kind).length + 1;
}

/** Adds a widget to its slide. Its `line` is in the passage, and `numberSteps` later gives it its first step. */
export function addWidget(use: Omit<WidgetUse, 'firstStep' | 'readingOnly'>, context: RenderContext): void {
  const line = context.lineInSlide(use.line);
  context.widgets.push({
    ...use,
    line,
    firstStep: 0,
    ...(context.area !== 'slide' && { readingOnly: true }),
  });
}

/** Makes `node` a widget that the author wrote no tag for. It leaves the slide's id to one that they did. */
export function makeWidget(
  node: Element,
  kind: string,
  settings: Record<string, unknown>,
  context: RenderContext,
): void {
  const widget = context.catalogue[kind];
  const id = `${context.metadata.slide.id}:${kind}-${nextNumber(kind, context)}`;
  const steps = widget?.steps?.(settings) ?? 0;
  const markdown = widget?.inWords?.(settings) ?? '';
  addWidget({ id, kind, line: lineOf(node), settings, secrets: {}, steps, markdown }, context);
  const slot = element('div', { className: ['widget'], dataWidget: id });
  const { dataStep } = node.properties;
  replaceElement(node, dataStep ? element('div', { dataStep }, [slot]) : slot);
}
