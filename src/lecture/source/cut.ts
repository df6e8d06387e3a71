/** Cuts sections out of a parsed passage. */
import type { Nodes, Root, RootContent } from 'mdast';
import { childrenOf, isDefinition, nodesIn, rangeOf } from './nodes.ts';
import { parseMarkdown, type Parsed } from './parse.ts';
import {
  blankRanges,
  dedent,
  replaceRanges,
  slicePassage,
  type Passage,
  type Replacement,
} from './passage.ts';
import type { Section } from './sections.ts';
import type { Syntax } from './syntax.ts';
import { endsLine, lineEnd, lineStart, matchesAt, startsLine, type Range } from './text.ts';

/** A passage that is still being cut, and what the parser makes of it so far. */
export interface WorkingCopy {
  passage: Passage;
  parsed: Parsed;
}

const LIST_ITEM_OR_ROW = /[ \t]*(?:[-*+][ \t]|\d+[.)][ \t]|.*\|)/y;

export function workingCopyOf(passage: Passage, syntax: Syntax): WorkingCopy {
  return { passage, parsed: parseMarkdown(passage.text, syntax) };
}

/** What is left of a working copy, up to `end`, without the sections. */
export function without(copy: WorkingCopy, sections: Section[], end: number, syntax: Syntax): WorkingCopy {
  const kept = slicePassage(copy.passage, { start: 0, end });
  const replace = (): Passage =>
    replaceRanges(
      kept,
      sections.map((section) => replacementFor(section, kept.text)),
    );
  return pruned(copy, sections, end) ?? workingCopyOf(replace(), syntax);
}

/** A section's own text, as a working copy. */
export function within(copy: WorkingCopy, { inner }: Section, syntax: Syntax): WorkingCopy {
  const { passage, parsed } = copy;
  const children = wholeBlocks(parsed.tree, inner);
  const isIndented = matchesAt(/\s*\n[ \t]+\S/y, passage.text, inner.start);
  if (!children || isIndented || hasDefinitions(copy))
    return workingCopyOf(dedent(slicePassage(passage, inner)), syntax);
  const upToEnd = slicePassage(passage, { start: 0, end: inner.end });
  return {
    passage: blankRanges(upToEnd, [{ start: 0, end: inner.start }]),
    parsed: { ...parsed, tree: { type: 'root', children } },
  };
}

/**
 * Takes the sections straight out of the tree, if their going cannot change how the rest is read. That
 * spares most slides a second parse: their notes come last, and their comments are blocks of their own.
 */
function pruned(copy: WorkingCopy, sections: Section[], end: number): WorkingCopy | undefined {
  const { passage, parsed } = copy;
  const earlier = [...sections];
  let contentEnd = end;
  for (const section of sections.toReversed()) {
    if (passage.text.slice(section.end, contentEnd).trim() !== '') break;
    contentEnd = section.start;
    earlier.pop();
  }
  if (contentEnd < end && hasDefinitions(copy)) return undefined;
  const isPlainComment = (section: Section): boolean =>
    section.kind === 'comment' && isBlock(section) && !splitsList(section, passage.text);
  if (!earlier.every(isPlainComment)) return undefined;
  const children = wholeBlocks(parsed.tree, { start: 0, end: contentEnd });
  if (!children) return undefined;

  // The comments before that stay in the tree, where they have no value, and are emptied in the text.
  const content = slicePassage(passage, { start: 0, end: contentEnd });
  return {
    passage: blankRanges(
      content,
      earlier.map(({ inner }) => inner),
    ),
    parsed: { ...parsed, tree: { type: 'root', children } },
  };
}

/** The top-level nodes in a range, unless one of them reaches out of it. */
function wholeBlocks(tree: Root, { start, end }: Range): RootContent[] | undefined {
  const blocks = tree.children.filter((node) => rangeOf(node).end > start && rangeOf(node).start < end);
  const areWhole = blocks.every((node) => rangeOf(node).start >= start && rangeOf(node).end <= end);
  return areWhole ? blocks : undefined;
}

/** A definition changes how brackets are read on both sides of a cut. */
function hasDefinitions({ passage, parsed }: WorkingCopy): boolean {
  return passage.text.includes(']:') && nodesIn(parsed.tree).some(isDefinition);
}

/** Whether the section is a comment or the like that has its lines to itself. */
function isBlock({ mark: { node, parent } }: Section): boolean {
  return node.type === 'opaque' && /^(?:root|listItem|blockquote|footnoteDefinition)$/.test(parent.type);
}

function replacementFor(section: Section, text: string): Replacement {
  const { start, end, mark } = section;
  const wholeLines = {
    start: lineStart(text, start),
    end: Math.min(lineEnd(text, end) + 1, text.length),
    text: '',
  };
  // An empty comment keeps the blocks around it apart, as the full one did.
  if (isBlock(section)) return splitsList(section, text) ? wholeLines : { start, end, text: '<!---->' };
  if (mark.type !== 'opaque' || !startsLine(text, start)) return { start, end, text: '' };
  // A blank line would end the HTML or maths around it, and spaces left behind would indent what follows.
  if (endsLine(text, end)) return mark.node.type === 'text' ? { start, end, text: '<!---->' } : wholeLines;
  return { start, end: end + text.slice(end).search(/\S/), text: '' };
}

/** People comment out an item or a row, and do not mean to split the list or table in two. */
function splitsList({ mark: { node, parent } }: Section, text: string): boolean {
  const siblings = childrenOf(parent);
  const above = touchingBlock(siblings, siblings.indexOf(node), -1);
  const below = touchingBlock(siblings, siblings.indexOf(node), 1);
  if (!below || (above?.type !== 'list' && above?.type !== 'table')) return false;
  return matchesAt(LIST_ITEM_OR_ROW, text, rangeOf(below).start);
}

/** The block above (-1) or below (1) a run of comments, if no blank line comes between. */
function touchingBlock(siblings: Nodes[], index: number, direction: -1 | 1): Nodes | undefined {
  const next = siblings[index + direction];
  const [upper, lower] = direction < 0 ? [next, siblings[index]] : [siblings[index], next];
  if (!upper?.position || upper.position.end.line + 1 !== lower?.position?.start.line) return undefined;
  return next?.type === 'opaque' ? touchingBlock(siblings, index + direction, direction) : next;
}
