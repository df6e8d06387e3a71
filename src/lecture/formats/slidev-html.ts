/** Slidev's own components, and its utilities that are written as attributes. */
import type { Element, Properties, Root } from 'hast';
import { svgTagNames } from 'svg-tag-names';
import type { RenderContext } from '../render/context.ts';
import { addClasses, classesOf, element, elementsIn, replaceElement } from '../render/html-tree.ts';
import { NEXT_STEP } from '../render/steps.ts';
import { lineOf } from '../source/nodes.ts';
import { contentsList } from './contents.ts';
import { withoutColons } from './vue-tags.ts';

type Component = (node: Element, given: Properties, context: RenderContext) => Element;

const slotsOf = (node: Element): Element[] => elementsIn(node).filter(({ tagName }) => tagName === 'v-slot');

/** By their names in lower case, and without hyphens. */
const COMPONENTS: Record<string, Component> = {
  toc(node, { maxdepth = 6, mindepth = 1, mode = 'all' }, { reporter }) {
    if (Number(mindepth) > 1 || mode !== 'all') {
      reporter.notice(lineOf(node), 'This <Toc> lists the whole deck.', 'Remove "minDepth" and "mode".');
    }
    return element('nav', contentsList(Number(maxdepth)));
  },
  transform: ({ children }, { scale = 1, origin = 'top left' }) =>
    element('div', { style: `scale:${Number(scale)};transform-origin:${String(origin)}` }, children),
  lightordark(node, _, { settings }) {
    const wanted = settings.tone === 'light' ? 'dark' : 'light';
    return element('span', {}, slotsOf(node).find(({ properties }) => properties.name === wanted)?.children);
  },
  vswitch: (node) =>
    element(
      'div',
      { className: ['in-turn'] },
      slotsOf(node).map(({ children, properties }) =>
        element('div', { dataStep: properties.name === '0' ? undefined : NEXT_STEP }, children),
      ),
    ),
  vmark: ({ children }) => element('span', { className: ['mark'] }, children),
  autofittext: ({ children }) => element('div', { className: ['r-fit-text'] }, children),
  youtube: (_, { id, width = 640, height = 360 }) =>
    element('iframe', {
      src: `https://www.youtube.com/embed/${String(id)}`,
      title: 'A video on YouTube',
      width,
      height,
    }),
  slidevvideo: ({ children, properties }) => element('video', properties, children),
};

/** `text="sm red"` stands for the classes `text-sm` and `text-red`. */
const UTILITY_GROUP =
  /^(?:[pm][xytblr]?|(?:m(?:in|ax)-)?[wh]|bg|text|font|grid|flex|gap|b|border|rounded|shadow|op|opacity|items|justify|place|self|leading|top|right|bottom|left|z|pos|overflow|transform|space)$/;
const MAY_BE_EMPTY =
  /^(?:data|aria|v-|[:@#]|(?:alt|title|id|name|style|src|href|value|slot|allow|sandbox|crossOrigin|download|frameBorder|at|hide|fade)$)/;
const MOTION = /^(?:v-(?:motion|drag)|:(?:initial|enter|leave|click-|duration|delay))/;

export function isComponent(name: string): boolean {
  return Object.hasOwn(COMPONENTS, name.toLowerCase().replaceAll('-', ''));
}

export function convertSlidevHtml(tree: Root, context: RenderContext): void {
  // From the inside out, since a component may drop or move what it holds.
  for (const node of elementsIn(tree).reverse()) {
    const component = isComponent(node.tagName) ? COMPONENTS[node.tagName.replaceAll('-', '')] : undefined;
    const classes = classesOf(node);
    if (component) {
      replaceElement(node, component(node, withoutColons(node.properties), context));
      if (classes.length > 0) addClasses(node, ...classes);
    } else if (node.tagName === 'a' || !svgTagNames.includes(node.tagName)) {
      readUtilities(node, context);
    }
  }
  for (const slot of elementsIn(tree))
    if (slot.tagName === 'v-slot') replaceElement(slot, element('div', {}, slot.children));
}

function readUtilities(node: Element, { reporter }: RenderContext): void {
  const classes: string[] = [];
  const kept = Object.entries(node.properties).filter(([name, value]) => {
    if (MOTION.test(name)) {
      if (name.startsWith('v-'))
        reporter.notice(lineOf(node), `Slidev’s ${name} is not applied.`, 'Remove it.');
    } else if (name.startsWith('v-mark')) {
      classes.push('mark');
    } else if (value === '' && !MAY_BE_EMPTY.test(name)) {
      classes.push(name);
    } else if (UTILITY_GROUP.test(name) && node.tagName !== 'table') {
      classes.push(
        ...String(value)
          .trim()
          .split(/\s+/)
          .map((word) => (word === '~' ? name : word.replace(/^(.*:)?/, `$1${name}-`))),
      );
    } else {
      return true;
    }
    return false;
  });
  node.properties = Object.fromEntries(kept);
  if (classes.length > 0) addClasses(node, ...classes);
}
