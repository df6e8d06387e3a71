/** Lists the places in a parsed text that decide where a slide ends, and who may see what. */
import type { Code, Nodes, Root } from 'mdast';
import { isJsx, rangeOf } from './nodes.ts';
import { opaqueAt, type OpaqueText } from './opaque.ts';
import { otherNotesMarkAt, type OtherNotesMark } from './other-notes.ts';
import type { Syntax } from './syntax.ts';
import { tagAt, type Tag } from './tags.ts';
import { endsLine, lineEnd, lineStart, matchesAt, startsLine, type Range } from './text.ts';

type Found =
  | ({ type: 'tag' } & Tag)
  | ({ type: 'opaque' } & OpaqueText)
  | OtherNotesMark
  | ({ type: 'fence'; node: Code } & Range)
  | ({ type: 'broken-comment'; remedy: string } & Range)
  | ({ type: 'ruler' | 'heading' | 'percent-signs' } & Range);

/** `node` is the node that it is, or that it was found in. */
export type Mark = Found & { node: Nodes; parent: Nodes };
export type MarkOf<Type extends Mark['type']> = Mark & { type: Type };

/** The parser finds no structure in these, so a tag or comment may be anywhere in their text. */
const UNSTRUCTURED = new Set(['text', 'html', 'foreign', 'math', 'inlineMath']);
const MAY_START_MARK = /[<{]|%{2,}|:{3,}|\?\?\?|speaker notes?:|notes?:/gi;
const ESCAPED = /(?<=(?<!\\)\\(?:\\\\)*)/y;
/** What an editor's smart dashes, or a slip, make of `<!--`, and what Prettier makes of a comment in braces. */
const BROKEN_COMMENTS: [pattern: RegExp, remedy: string][] = [
  [
    /<! ?[–—]|<! --|<!-(?!-)/y,
    'Write <!-- and -->, with two hyphens each, and turn off your editor’s smart dashes.',
  ],
  [/\{\/(?:_|\\\*)/y, 'Write {/* and */}. Prettier changes them, so list this folder in .prettierignore.'],
];
const OBSIDIAN_REMEDY = 'Write <!-- and --> in place of Obsidian’s %%. To show the signs, write \\%%.';
/** A word that follows makes it something else, such as Jupyter's `%%time`. */
const MAY_END_OBSIDIAN_COMMENT = /%+(?![%\p{L}])/uy;

/** The marks of a tree, in order. What is quoted in code makes none. */
export function marksIn(tree: Root, text: string, syntax: Syntax): Mark[] {
  const marks: Mark[] = [];
  function visit(node: Nodes, parent: Nodes): void {
    for (const found of marksOf(node, parent, text, syntax)) marks.push({ node, parent, ...found });
    if ('children' in node) for (const child of node.children) visit(child, node);
  }
  for (const child of tree.children) visit(child, tree);
  const found = withObsidianComments(marks, text);
  if (!syntax.format.labelsAreProse) return found;
  return found.filter((mark) => isNotLabel(mark) || text[mark.start] === '?' || endsLine(text, mark.end));
}

/** `%%` was meant to start a comment if it has a line to itself, or if later prose has one that could end it. */
function withObsidianComments(marks: Mark[], text: string): Mark[] {
  const lastEnd = marks.findLastIndex(
    ({ type, start }) => type === 'percent-signs' && matchesAt(MAY_END_OBSIDIAN_COMMENT, text, start),
  );
  return marks.flatMap((mark, index): Mark[] => {
    if (mark.type !== 'percent-signs') return [mark];
    const isComment = index < lastEnd || (startsLine(text, mark.start) && endsLine(text, mark.end));
    return isComment ? [{ ...mark, type: 'broken-comment', remedy: OBSIDIAN_REMEDY }] : [];
  });
}

function marksOf(node: Nodes, parent: Nodes, text: string, { format, headingDepths }: Syntax): Found[] {
  const range = rangeOf(node);
  if (node.type === 'expression' || (node.type === 'html' && /^\s*<pre[\s>]/i.test(node.value)))
    return search(text, range).filter(isNotLabel);
  if (UNSTRUCTURED.has(node.type) || node.type === 'opaque') return search(text, range, node.type === 'text');
  if (isJsx(node)) {
    // A quotation mark that is left open could make an attribute of a note on the lines below.
    const marks = search(text, range).filter(isNotLabel);
    return marks.filter(({ start }) => start === range.start || startsLine(text, start));
  }
  // An image's description is flattened to plain words, which would include those of a note.
  if (node.type === 'image' || node.type === 'imageReference') {
    return search(text, range).filter(
      (found) => found.type === 'label' || (found.type === 'tag' && /^(?:notes|aside)$/i.test(found.name)),
    );
  }
  // A stray backtick above a label could make code of it.
  if (node.type === 'inlineCode') return search(text, range).filter((found) => found.type === 'label');
  if (node.type === 'code' && node.data?.fences) return [{ type: 'fence', node, ...range }];

  const isTopLevel = parent.type === 'root';
  if (node.type === 'thematicBreak' && (isTopLevel || format.breaksInLists)) {
    const start = lineStart(text, range.start);
    return matchesAt(format.ruler, text, start) ? [{ type: 'ruler', start, end: lineEnd(text, start) }] : [];
  }
  if (node.type === 'heading' && isTopLevel && headingDepths.includes(node.depth)) {
    return [{ type: 'heading', start: lineStart(text, range.start), end: range.end }];
  }
  return [];
}

/** In code, or among an object's properties, a line may well start with "note:". */
function isNotLabel({ type }: Found): boolean {
  return type !== 'label';
}

function search(text: string, { start, end }: Range, isProse = false): Found[] {
  const marks: Found[] = [];
  let searchedTo = start;
  for (const { index } of text.slice(start, end).matchAll(MAY_START_MARK)) {
    const offset = start + index;
    if (offset < searchedTo || matchesAt(ESCAPED, text, offset)) continue;
    const mark = markAt(text, offset, isProse);
    if (mark) marks.push(mark);
    if (mark?.type === 'opaque') searchedTo = mark.end;
  }
  return marks;
}

function markAt(text: string, start: number, isProse: boolean): Found | undefined {
  const opaque = opaqueAt(text, start);
  if (opaque) return { type: 'opaque', ...opaque };
  const [, remedy] = BROKEN_COMMENTS.find(([pattern]) => matchesAt(pattern, text, start)) ?? [];
  if (remedy) return { type: 'broken-comment', remedy, start, end: start };
  if (text[start] === '%') return isProse ? { type: 'percent-signs', start, end: start + 2 } : undefined;
  const tag = tagAt(text, start);
  return tag ? { type: 'tag', ...tag } : otherNotesMarkAt(text, start);
}
