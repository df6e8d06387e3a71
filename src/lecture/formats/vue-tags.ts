/** Turns Slidev's clicks into steps, in any lecture's HTML. Any other unknown tag gives way to its content. */
import type { Element, Properties, Root } from 'hast';
import { tagOfKind } from '../names.ts';
import type { Reporter } from '../problem.ts';
import type { RenderContext } from '../render/context.ts';
import { addClasses, elementsIn } from '../render/html-tree.ts';
import { isList, NEXT_STEP, SAME_STEP, stepAfter, stepAt } from '../render/steps.ts';
import { isBlank, lineOf } from '../source/nodes.ts';
import { COMPONENTS, isElement } from '../source/tags.ts';

const CLICK = /^v-?(clicks?|after)(?:\.(.*))?$/;

export function convertVueTags(tree: Root, context: RenderContext): void {
  for (const node of elementsIn(tree)) {
    const attribute = Object.keys(node.properties).find((name) => CLICK.test(name));
    const [, kind, modifiers = ''] = CLICK.exec(attribute ?? node.tagName) ?? [];
    const { [attribute ?? '']: value, ...rest } = node.properties;
    const given = attribute ? { at: value, hide: /hide/.test(modifiers) || undefined } : withoutColons(rest);
    node.properties = rest;
    if (!isElement(node.tagName)) {
      if (!CLICK.test(node.tagName)) reportUnknown(node, context);
      node.tagName = holdsBlock(node) ? 'div' : 'span';
      node.properties = { dataStep: rest.dataStep };
    }
    if (kind === 'clicks') stepThrough(node, given, context.reporter);
    else if (kind)
      node.properties.dataStep = kind === 'after' ? SAME_STEP : timingOf(given.at, node, context.reporter);
    if (kind === 'clicks' && !attribute) node.properties.dataSteps = '';
    else if (kind && given.hide !== undefined) addClasses(node, 'fragment', 'fade-out');
  }
}

/** Vue's `:depth="2"` is as good as `depth="2"`. */
export function withoutColons(properties: Properties): Properties {
  return Object.fromEntries(
    Object.entries(properties).map(([name, value]) => [name.replace(/^:/, ''), value]),
  );
}

function holdsBlock({ children }: Element): boolean {
  return children.some(
    (child) =>
      child.type === 'element' &&
      (/^(?:p|[ou]l|pre|div|h\d|table|blockquote)$/.test(child.tagName) || holdsBlock(child)),
  );
}

function reportUnknown(node: Element, { reporter, catalogue }: RenderContext): void {
  const ownTags = [...COMPONENTS, ...Object.keys(catalogue).map(tagOfKind)];
  const own = ownTags.find((tag) => tag.toLowerCase() === node.tagName);
  const cause = `<${node.tagName}> is not a component that Lectern has.`;
  // It would show as it was typed, with any ticks and explanation.
  if (own)
    reporter.error(
      lineOf(node),
      `<${own}> is read as part of the HTML above it.`,
      'Put a blank line before it.',
    );
  else if (node.children.every(isBlank))
    reporter.warn(lineOf(node), cause, 'Remove it, or make it a widget in demos/.');
  else reporter.notice(lineOf(node), cause, 'Its content shows without it. Remove the tags.');
}

/** `3` is the slide's third click, and `'+2'` is two clicks after the last. */
function timingOf(written: Properties[string], node: Element, reporter: Reporter): string {
  if (!written || written === true) return NEXT_STEP;
  const [, range, sign, clicks] = /^(\[)?\s*'?([+-])?(\d{1,2})'?\s*(?:,.*\])?$/.exec(String(written)) ?? [];
  if (!clicks || range) {
    const result = clicks ? 'stays once it has appeared' : 'comes in the order that it is written';
    reporter.notice(
      lineOf(node),
      `The click "${String(written)}" is not applied in full, so this ${result}.`,
      'Give one number, as in 3 or +1.',
    );
  }
  if (!clicks) return NEXT_STEP;
  return sign ? stepAfter(Number(sign + clicks)) : stepAt(Number(clicks));
}

function stepThrough(wrapper: Element, { depth, every, at }: Properties, reporter: Reporter): void {
  const elementsOf = ({ children }: Element): Element[] =>
    children.filter((child) => child.type === 'element');
  const itemsOf = (list: Element, levels: number): Element[] =>
    elementsOf(list).flatMap((item) => [
      item,
      ...(levels > 1 ? elementsOf(item).filter(isList) : []).flatMap((inner) => itemsOf(inner, levels - 1)),
    ]);
  const steps = elementsOf(wrapper).flatMap((child) =>
    isList(child) ? itemsOf(child, Number(depth ?? 1)) : [child],
  );
  const first = timingOf(at, wrapper, reporter);
  const together = Number(every) || 1;
  for (const [index, { properties }] of steps.entries()) {
    if (first.startsWith('at')) properties.dataStep = stepAt(Number(at) + Math.floor(index / together));
    else if (index === 0) properties.dataStep = first;
    else properties.dataStep = index % together === 0 ? NEXT_STEP : SAME_STEP;
  }
}
