/** Slides are parsed apart, so each passage is lent the link definitions and footnotes that it cites. */
import type { Root } from 'mdast';
import { isDefinition, nodesIn, rangeOf } from './nodes.ts';
import { shift, slicePassage, type Passage } from './passage.ts';
import type { SlideInFile } from './split.ts';

/** The text of each definition, by its label. A footnote's label starts with `^`. */
export type Definitions = Map<string, Passage>;

/** Any text in brackets may be a label. Lending a definition that is not cited does no harm. */
const BRACKETED = /\[((?:\\[^]|[^[\]\\]){1,999})\]/g;

/** CommonMark compares labels without case, and with their spaces and line breaks collapsed. */
function keyOf(label: string): string {
  return label
    .replace(/\n[ \t>]*/g, ' ')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .toUpperCase();
}

/** The first definition of each label in a passage's tree. */
export function definitionsIn(tree: Root, passage: Passage): Definitions {
  const definitions: Definitions = new Map();
  if (!passage.text.includes(']:')) return definitions;
  for (const node of nodesIn(tree).filter(isDefinition)) {
    const key = keyOf(node.type === 'definition' ? node.identifier : `^${node.identifier}`);
    if (definitions.has(key)) continue;
    const { text, lines } = slicePassage(passage, rangeOf(node));
    // In a list or quotation, its later lines start with that container's indent or `>`.
    const prefix = new RegExp(`\\n[ \\t>]{0,${(node.position?.start.column ?? 1) - 1}}`, 'g');
    definitions.set(key, { text: text.replace(prefix, '\n'), lines });
  }
  return definitions;
}

/** The first definition of each label in the public text of some slides, with the lines of their file. */
export function definitionsOfFile(slides: SlideInFile[]): Definitions {
  const all: Definitions = new Map();
  for (const { line, parsed } of slides) {
    for (const { definitions } of [parsed.body, ...parsed.reading]) {
      for (const [key, definition] of definitions) if (!all.has(key)) all.set(key, shift(definition, line));
    }
  }
  return all;
}

/** The definitions that a slide cites. Its own come first, so that each slide may have a footnote 1. */
export function definitionsFor(slide: SlideInFile, inFile: Definitions): Definitions {
  const cited = citedBy(slide.parsed.text, definitionsOfFile([slide]), inFile);
  return new Map([...cited].map(([key, definition]) => [key, shift(definition, -slide.line)]));
}

/** The definitions that a text cites, directly or through a footnote. The first table with a label wins. */
export function citedBy(text: string, ...tables: Definitions[]): Definitions {
  const cited: Definitions = new Map();
  const unread = tables.some(({ size }) => size > 0) ? [text] : [];
  while (unread.length > 0) {
    for (const [, label = ''] of (unread.pop() ?? '').matchAll(BRACKETED)) {
      const key = keyOf(label);
      const definition = tables.find((table) => table.has(key))?.get(key);
      if (!definition || cited.has(key)) continue;
      cited.set(key, definition);
      unread.push(definition.text);
    }
  }
  return cited;
}
