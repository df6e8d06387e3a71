/**
 * Sets aside what only Astro can render: imported components, expressions, and HTML with code in an attribute.
 * Each leaves a marker in the slide, and becomes a line of MDX. Its children are rendered here as usual, so
 * Astro gets finished HTML with no notes in it.
 */
import type { Element, ElementContent, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { Nodes, RootContent } from 'mdast';
import { fragmentMarker, FRAGMENT_MARKER } from '../fragment-marker.ts';
import { holdsCode } from '../source/attributes.ts';
import { fillsSlot, isJsx, lineOf, nodesIn, type JsxElement } from '../source/nodes.ts';
import { COMPONENTS, isImported } from '../source/tags.ts';
import { tagOfKind } from '../names.ts';
import type { FragmentTags, RenderContext } from './context.ts';
import { asElement, text } from './html-tree.ts';

export function needsAstro(node: Nodes, { declared }: RenderContext): boolean {
  if (node.type === 'expression') return true;
  if (!declared || !isJsx(node) || !node.name) return false;
  return (
    isImported(node.name, declared) || (/^[a-z]/.test(node.name) && (fillsSlot(node) || holdsCode(node)))
  );
}

/** What stands for a fragment while its slide is rendered. Its `children` have been expanded. */
export function placeFragment(node: Nodes, children: RootContent[], context: RenderContext): RootContent[] {
  const { area, reporter, fragmentTags } = context;
  const line = lineOf(node);
  const name = isJsx(node) ? `<${node.name}>` : 'An expression';
  const [opening, closing] = isJsx(node) ? tagsOf(node) : [sourceOf(node), ''];
  // Notes never reach Astro, so there it is only quoted.
  if (area === 'notes') return [{ type: 'inlineCode', value: opening }, ...children];
  if (area === 'widget') {
    reporter.error(
      line,
      `${name} needs Astro, so it cannot stand inside a widget.`,
      'Move it out of the widget.',
    );
    return [];
  }

  const own = ownTagIn(opening, context);
  if (own) {
    const remedy = 'Write it on the slide, or between a component’s tags.';
    reporter.error(line, `<${own}> cannot stand inside an expression.`, remedy);
  }
  if (/ client:/.test(opening) && isJsx(node) && nodesIn({ ...node, children } as Nodes).some(isWidget)) {
    const remedy = 'Move the widget out, or remove the client: directive.';
    reporter.error(
      line,
      `${name} redraws its children in the browser, so no widget can stand in it.`,
      remedy,
    );
  }

  const index = fragmentTags.push({ line, opening, closing }) - 1;
  const isBlock = node.type === 'mdxJsxFlowElement' || node.data?.isBlock;
  // With no children, the marker is what stands for it in the slide's text and Markdown.
  const content = children.length > 0 ? children : [{ type: 'text', value: fragmentMarker(index) }];
  return [asElement(isBlock ? 'div' : 'span', { dataFragment: String(index) }, content, node)];
}

const isWidget = ({ data }: Nodes): boolean => data?.hProperties?.dataWidget !== undefined;
const sourceOf = (node: Nodes): string => ('value' in node ? node.value.trim() : '');

/** The first of Lectern's own tags in a piece of code, which Astro would not know. */
function ownTagIn(code: string, { catalogue, declared = [] }: RenderContext): string | undefined {
  const own = [...COMPONENTS, ...Object.keys(catalogue).map(tagOfKind)].filter(
    (tag) => !declared.includes(tag),
  );
  return own.find((tag) => new RegExp(`(?<!["'\`])<${tag}[\\s/>]`).test(code));
}

function tagsOf({ name, attributes }: JsxElement): [opening: string, closing: string] {
  const written = attributes.map((attribute) => {
    if (attribute.type !== 'mdxJsxAttribute') return ` {${attribute.value}}`;
    const { name: key, value } = attribute;
    if (value === null || value === undefined) return ` ${key}`;
    if (typeof value !== 'string') return ` ${key}={${value.value}}`;
    // Astro reads `slot` and `client:only` before any code runs, so plain words stay plain.
    return /^[\w -]*$/.test(value) ? ` ${key}="${value}"` : ` ${key}={${JSON.stringify(value)}}`;
  });
  return [`<${name}${written.join('')}>`, `</${name}>`];
}

function tagsFor(node: ElementContent, { fragmentTags }: RenderContext): FragmentTags | undefined {
  const index = node.type === 'element' ? node.properties.dataFragment : undefined;
  return typeof index === 'string' ? fragmentTags[Number(index)] : undefined;
}

/** Replaces each outermost fragment by its marker, and adds it to the slide's. */
export function cutFragments(tree: Root, context: RenderContext): void {
  if (context.fragmentTags.length === 0) return;
  for (const [index, source] of replaceByMarkers(tree, context)) {
    const line = context.lineInSlide(context.fragmentTags[index]?.line ?? 1);
    context.fragments.push({ index, line, source });
  }
}

/** What a fragment within another renders to is never known by itself, so a slide's text quotes its source. */
export function quoteNested(words: string, { fragments, fragmentTags }: RenderContext): string {
  return words.replace(FRAGMENT_MARKER, (marker, number: string) =>
    fragments.some(({ index }) => index === Number(number))
      ? marker
      : (fragmentTags[Number(number)]?.opening ?? ''),
  );
}

/** Returns the MDX of each fragment that it replaced, by the number in its marker. */
function replaceByMarkers(parent: Root | Element, context: RenderContext): Map<number, string> {
  const sources = new Map<number, string>();
  parent.children = (parent.children as ElementContent[]).map((child) => {
    const tags = tagsFor(child, context);
    if (child.type !== 'element') return child;
    if (!tags) {
      for (const [index, source] of replaceByMarkers(child, context)) sources.set(index, source);
      return child;
    }
    const { dataFragment, dataStep } = child.properties;
    const index = Number(dataFragment);
    sources.set(index, mdxOf(child, index, tags, context));
    const marker = text(fragmentMarker(index));
    return dataStep ? { ...child, properties: { dataStep }, children: [marker] } : marker;
  });
  return sources;
}

/** A fragment as MDX: its tags around pieces of HTML, with any fragments within it still as tags. */
function mdxOf(
  node: Element,
  index: number,
  { opening, closing }: FragmentTags,
  context: RenderContext,
): string {
  if (!closing) return opening;
  const within = replaceByMarkers(node, context);
  const space = opening.startsWith('<svg') ? 'svg' : 'html';
  const html = toHtml(node.children, { space, allowDangerousHtml: true }).replace(fragmentMarker(index), '');
  // Splitting on a pattern with a group gives the numbers of the markers at the odd places.
  const children = html.split(FRAGMENT_MARKER).flatMap((piece, place) => {
    if (place % 2 === 1) return within.get(Number(piece)) ?? [];
    const isLayout = piece === '' || /^\n+$/.test(piece);
    return isLayout ? [] : `<Fragment set:html={${JSON.stringify(piece)}} />`;
  });
  return children.length > 0 ? [opening, ...children, closing].join('\n') : opening.replace(/>$/, ' />');
}
