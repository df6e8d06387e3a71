/** HTML that means something to reveal.js, which may be in any lecture and would mislead the deck's own copy. */
import type { Element, Root } from 'hast';
import { toText } from 'hast-util-to-text';
import { classesOf, elementsIn, hasClass } from './html-tree.ts';
import { NEXT_STEP, stepInOrder } from './steps.ts';

/** What a step may do, other than appear. */
const EFFECT =
  /^(?:(?:semi-)?fade-out|fade-in-then-(?:semi-)?out|current-visible|highlight-(?:current-)?(?:red|green|blue)|grow|shrink|strike|custom)$/;
const ENTRANCE = /^(?:fragment|fade-(?:in|up|down|left|right)|zoom-in)$/;

export function convertRevealMarkup(tree: Root): void {
  for (const node of elementsIn(tree)) {
    // It would take a section for a slide within the slide.
    if (node.tagName === 'section') node.tagName = 'div';
    if (/^(?:img|video|audio|source|iframe)$/.test(node.tagName)) loadEagerly(node);
    if (hasClass(node, 'fragment')) makeStep(node);
    if (hasClass(node, 'r-fit-text')) countLetters(node);
  }
}

/** `data-src` is its way to load a file only when the slide is near. */
function loadEagerly({ properties }: Element): void {
  const lazy = properties.dataSrc ?? properties['data-src'];
  if (lazy) properties.src ??= String(lazy);
  properties.dataSrc = properties['data-src'] = undefined;
}

function makeStep(node: Element): void {
  const {
    dataFragmentIndex,
    'data-fragment-index': index = dataFragmentIndex,
    ...properties
  } = node.properties;
  const classes = classesOf(node).filter((name) => !ENTRANCE.test(name));
  node.properties = {
    dataStep: /^-?\d+$/.test(String(index)) ? stepInOrder(Number(index)) : NEXT_STEP,
    ...properties,
    className: classes.length > 0 ? classes : undefined,
    dataEffect: classes.find((name) => EFFECT.test(name)),
  };
}

/** Styles make such text as wide as the slide, from the length of its longest line. */
function countLetters(node: Element): void {
  const letters = Math.max(
    ...toText(node)
      .split('\n')
      .map((line) => line.length),
  );
  node.properties.style = `--letters:${letters};${String(node.properties.style ?? '')}`;
}
