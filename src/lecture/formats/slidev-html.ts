import type { Element, Root } from 'hast';
import { tagOfKind } from '../names.ts';
import type { Reporter } from '../problem.ts';
import { elementsIn, type RenderContext } from '../render/context.ts';
import { NEXT_STEP, SAME_STEP } from '../render/steps.ts';
import { isBlank, lineOf } from '../source/nodes.ts';
import { COMPONENTS, isElement } from '../source/tags.ts';

/** Turns Slidev's clicks into steps. Any other Vue component gives way to its content. */
export function convertSlidevHtml(tree: Root, { reporter, catalogue }: RenderContext): void {
  const ownTags = [...COMPONENTS, ...Object.keys(catalogue).map(tagOfKind)];
  for (const node of elementsIn(tree)) {
    const name = node.tagName.replace(/^v(?=click|after)/, 'v-');
    const isBlock = node.children.some(
      (child) => child.type === 'element' && /^(?:p|[ou]l|pre|div|h\d|table|blockquote)$/.test(child.tagName),
    );
    // A modifier, as in v-click.fade, only picks an animation.
    const plain = Object.entries(node.properties).map(
      ([key, value]) => [key.replace(/^(v-(?:clicks?|after))\.(?!hide).*/, '$1'), value] as const,
    );
    const {
      'v-click': click,
      'v-after': after,
      'v-clicks': clicks,
      ...properties
    } = Object.fromEntries(plain);
    node.properties = properties;
    if (isRowOfColumns(node)) properties.className = ['columns'];

    if (!isElement(name)) {
      const given = Object.keys(properties);
      const own = ownTags.find((tag) => tag.toLowerCase() === name);
      if (own) {
        // It would show as it was typed, with any ticks and explanation.
        reporter.error(
          lineOf(node),
          `<${own}> is read as part of the HTML above it.`,
          'Put a blank line before it.',
        );
      } else if (!/^v-(?:clicks?|after)$/.test(name)) {
        const remedy = node.children.every(isBlank)
          ? 'Remove it, or make it a widget in demos/.'
          : 'Its content shows without it. Remove the tags.';
        reporter.warn(lineOf(node), `<${name}> is not a component that Lectern has.`, remedy);
      } else if (given.length > 0) warnOfTiming(`"${given.join(' ')}"`, lineOf(node), reporter);
      node.tagName = isBlock ? 'div' : 'span';
      node.properties = {};
    }
    if (click) warnOfTiming(`v-click="${String(click)}"`, lineOf(node), reporter);
    if (name === 'v-click' || click !== undefined) node.properties.dataStep = NEXT_STEP;
    if (name === 'v-after' || after !== undefined) node.properties.dataStep = SAME_STEP;
    if (name === 'v-clicks') node.properties.dataSteps = '';
    if (clicks !== undefined) {
      for (const child of node.children) if (child.type === 'element') child.properties.dataStep = NEXT_STEP;
    }
  }
}

/** The usual way to make columns with utility classes: `grid-cols-2`, or `grid="~ cols-2"`. */
function isRowOfColumns({ properties, children }: Element): boolean {
  const [, count] = /\bcols-(\d)\b/.exec([properties.className, properties.grid].join()) ?? [];
  return Number(count) === children.filter((child) => !isBlank(child)).length;
}

function warnOfTiming(what: string, line: number, reporter: Reporter): void {
  reporter.warn(
    line,
    `${what} is not understood, so steps come in the order that they are written.`,
    'Remove it.',
  );
}
