import type { Element, ElementContent, Properties } from 'hast';
import type { WidgetUse } from '../model.ts';
import type { Area } from '../source/parse-passage.ts';
import type { WidgetCatalogue, WidgetSource } from '../widget.ts';
import type { MediaContext } from './media.ts';

/** A link within the site. It can be checked only once every lecture is known. */
export interface SiteLink {
  written: string;
  /** Under the site's base, with any fragment. */
  target: string;
  line: number;
}

/** What rendering needs to know about a slide, and where it puts the links and widgets that it finds. */
export interface RenderContext extends MediaContext {
  /** Where the text will show. */
  area: Area | 'widget';
  formatName: string;
  /** The slide, lecture and course, as a widget is told of them. */
  metadata: Omit<WidgetSource, 'content' | 'fail'>;
  catalogue: WidgetCatalogue;
  /** The line in the slide, from 0, of a line in the passage. */
  lineInSlide: (line: number) => number;
  links: SiteLink[];
  widgets: (WidgetUse & { markdown: string })[];
  /** Shared by a slide and its reading text, so that footnotes are numbered straight through both. */
  totals: { footnotes: number; maths: boolean };
}

export function element(tagName: string, properties: Properties, children: ElementContent[] = []): Element {
  return { type: 'element', tagName, properties, children };
}

export function text(value: string): ElementContent {
  return { type: 'text', value };
}

export function hasClass(node: Element, name: string): boolean {
  return [node.properties.className].flat().includes(name);
}

/** Every element under `parent`, in document order. */
export function elementsIn(parent: { children: unknown[] }, found: Element[] = []): Element[] {
  for (const child of parent.children as ElementContent[]) {
    if (child.type !== 'element') continue;
    found.push(child);
    elementsIn(child, found);
  }
  return found;
}

/** Makes `node` another element, in the place where it stands. */
export function replaceElement(node: Element, { tagName, properties, children }: Element): void {
  Object.assign(node, { tagName, properties, children });
}
