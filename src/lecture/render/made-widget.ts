import type { Element } from 'hast';
import { lineOf } from '../source/nodes.ts';
import type { RenderContext } from './context.ts';
import { element, replaceElement } from './html-tree.ts';

/** Whether a widget can stand here. A note is not a page, and no widget holds another. */
export const takesWidgets = ({ area }: RenderContext): boolean => area !== 'notes' && area !== 'widget';

/** Makes `node` a widget that the author wrote no tag for. It leaves the slide's id to one that they did. */
export function makeWidget(
  node: Element,
  kind: string,
  settings: Record<string, unknown>,
  context: RenderContext,
): void {
  const { widgets, catalogue, metadata, area } = context;
  const widget = catalogue[kind];
  const id = `${metadata.slide.id}:${kind}-${widgets.filter((use) => use.kind === kind).length + 1}`;
  widgets.push({
    id,
    kind,
    line: context.lineInSlide(lineOf(node)),
    settings,
    secrets: {},
    firstStep: 0,
    steps: widget?.steps?.(settings) ?? 0,
    ...(area !== 'slide' && { readingOnly: true }),
    markdown: widget?.inWords?.(settings) ?? '',
  });
  const slot = element('div', { className: ['widget'], dataWidget: id });
  const { dataStep } = node.properties;
  replaceElement(node, dataStep ? element('div', { dataStep }, [slot]) : slot);
}
