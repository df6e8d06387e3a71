import Slugger from 'github-slugger';
import type { Element, Root } from 'hast';
import { toText } from 'hast-util-to-text';
import { classesOf, elementsIn } from './html-tree.ts';
import { holdsMaths } from './maths.ts';

const headingsIn = (tree: Root): Element[] =>
  elementsIn(tree).filter(({ tagName }) => /^h[1-6]$/.test(tagName));

/** Whatever depths the author used, the headings descend from `top` without a gap. */
function rankFrom(top: number, headings: Element[]): void {
  // The heading at hand and those that it comes under, as the author ranked them.
  let trail: string[] = [];
  for (const heading of headings) {
    trail = trail.filter((tagName) => tagName < heading.tagName);
    trail.push(heading.tagName);
    heading.tagName = `h${Math.min(6, top + trail.length - 1)}`;
  }
}

/** Keeps the depth that each heading was written at, for a lecture's styles to go by. */
export function markDepths(tree: Root): void {
  for (const { tagName, properties } of headingsIn(tree)) properties.dataDepth = tagName.slice(1);
}

/** A slide's title is an h2, and all its other headings rank below that. */
export function rankHeadings(tree: Root, hasTitle: boolean): void {
  const headings = headingsIn(tree);
  const title = hasTitle ? headings.shift() : undefined;
  if (title) {
    title.tagName = 'h2';
    const { className, ...rest } = title.properties;
    title.properties = { className: ['slide-title', ...classesOf(title)], ...rest };
  }
  rankFrom(3, headings);
}

/** A page's layout draws its title as the h1. Each other heading gets an id, as on GitHub. */
export function outlinePage(tree: Root, title: string): void {
  const first = tree.children.find((node) => node.type === 'element');
  if (first?.tagName === 'h1' && toText(first) === title)
    tree.children = tree.children.filter((node) => node !== first);
  const headings = headingsIn(tree);
  rankFrom(2, headings);
  const slugger = new Slugger();
  for (const heading of headings) {
    heading.properties.id ??= slugger.slug(toText(heading)) || undefined;
    // MathML without its tags would read x² as x2.
    if (holdsMaths(heading)) heading.properties.dataText = toText(heading);
  }
}
