/** Finds, among a text's marks, where its slide ends and which sections of it are not on the slide. */
import type { Nodes, Root } from 'mdast';
import type { Reporter } from '../problem.ts';
import type { Mark, MarkOf } from './marks.ts';
import { childrenOf, rangeOf } from './nodes.ts';
import { openingAt, type Opening } from './openings.ts';
import type { Area } from './parse-passage.ts';
import type { Syntax } from './syntax.ts';
import { lineEnd, lineStart, matchesAt, type Range } from './text.ts';
import { asUnclosed, type Unclosed } from './unclosed.ts';

export interface Section extends Range {
  /** `ignored` is for what nobody sees, such as a `<script>`. */
  kind: 'note' | 'reading' | 'comment' | 'style' | 'ignored';
  /** Its text, without the marks around it. */
  inner: Range;
  mark: Mark;
}

export interface Sections {
  sections: Section[];
  slideBreak?: MarkOf<'ruler' | 'heading'>;
  unclosed?: Unclosed;
}

export interface SectionContext {
  text: string;
  tree: Root;
  area: Area;
  syntax: Syntax;
  /** It takes offsets in `text` where other reporters take lines. */
  reporter: Reporter;
  isBreak: (mark: Mark) => mark is MarkOf<'ruler' | 'heading'>;
}

export function findSections(allMarks: Mark[], context: SectionContext): Sections {
  const { text, reporter, isBreak } = context;

  // The parser took the inside of this comment for Markdown, so what it made of the rest may be wrong.
  // Once the comment is cut out, the text is parsed again.
  const overruns = overrunsIn(allMarks, context);
  if (overruns.length > 0) return { sections: overruns.map((mark) => opaqueSection(mark, context)) };

  const stuck = allMarks.find((mark) => asUnclosed(mark, text));
  const marks = stuck ? allMarks.slice(0, allMarks.indexOf(stuck)) : allMarks;
  let unclosed = stuck && asUnclosed(stuck, text);

  const sections: Section[] = [];
  for (const [index, mark] of marks.entries()) {
    if (mark.start < (sections.at(-1)?.end ?? 0)) continue;
    if (isBreak(mark)) return { sections, slideBreak: mark };
    if (mark.type === 'broken-comment') {
      reporter.error(mark.start, 'This starts no comment, so the note would be public.', mark.remedy);
    } else if (mark.type === 'opaque') {
      if (!staysInPlace(mark, context)) sections.push(opaqueSection(mark, context));
    } else if (
      mark.type === 'fence' &&
      matchesAt(context.syntax.format.specialFences?.html, text, mark.start)
    ) {
      sections.push(...fenceLines(mark, text));
    } else {
      const opening = openingAt(marks, index, context);
      if (!opening) continue;
      sections.push(sectionOf(opening, mark, text));
      if (opening.closing) warnOfRulers(opening, mark, marks, context);
      else unclosed ??= opening.unclosed;
    }
  }

  const reachesEnd = sections.at(-1)?.end === text.length;
  if (stuck?.type === 'opaque' && !reachesEnd) {
    sections.push({ kind: 'ignored', start: stuck.start, end: stuck.end, inner: stuck.inner, mark: stuck });
  }
  return { sections, unclosed };
}

/**
 * The first comment that overruns its node, and those after it that are just as sure. One that ends in plain
 * text has left no code or HTML open, so it has not changed what follows.
 */
function overrunsIn(marks: Mark[], { tree, isBreak }: SectionContext): MarkOf<'opaque'>[] {
  const overruns: MarkOf<'opaque'>[] = [];
  for (const mark of marks) {
    const last = overruns.at(-1);
    if (mark.start < (last?.end ?? 0)) continue;
    if (last && isBreak(mark)) break;
    if (mark.type !== 'opaque' || !overrunsItsNode(mark)) continue;
    overruns.push(mark);
    if (innermostAt(tree, mark.end - 1).type !== 'text') break;
  }
  return overruns;
}

function innermostAt(parent: Nodes, offset: number): Nodes {
  const children = childrenOf(parent);
  const child = children.find((node) => rangeOf(node).start <= offset && offset < rangeOf(node).end);
  return child ? innermostAt(child, offset) : parent;
}

/** As when a comment starts in the middle of a paragraph, and holds a blank line. */
function overrunsItsNode({ isClosed, end, node }: MarkOf<'opaque'>): boolean {
  return isClosed && (node.type === 'text' || end > rangeOf(node).end);
}

/** `<!-- -->` is no note, but how CommonMark keeps two lists apart. It stays, as a format's placed comments do. */
function staysInPlace(
  { kind, start, inner, node }: MarkOf<'opaque'>,
  { text, syntax }: SectionContext,
): boolean {
  const isUnseen = node.type === 'opaque' || (node.type === 'html' && text[start] === '<');
  if (kind !== 'comment' || !isUnseen) return false;
  return (
    /^\s*-?$/.test(text.slice(inner.start, inner.end)) ||
    matchesAt(syntax.format.placedComment, text, inner.start)
  );
}

/** Without the lines around it, a fence's HTML is parsed like any other, and so its notes are found. */
function fenceLines(mark: MarkOf<'fence'>, text: string): Section[] {
  const lines = [
    { start: mark.start, end: lineEnd(text, mark.start) },
    { start: lineStart(text, mark.end), end: mark.end },
  ];
  return lines
    .slice(0, mark.node.data?.fences)
    .map((line) => ({ kind: 'ignored', ...line, inner: line, mark }));
}

function opaqueSection(mark: MarkOf<'opaque'>, { reporter }: SectionContext): Section {
  const { kind, start, end, inner } = mark;
  if (kind === 'script') {
    reporter.warn(
      start,
      '<script> is left out, since a lecture runs no code.',
      'Make it a widget in demos/.',
    );
  }
  return { kind: kind === 'script' ? 'ignored' : kind, start, end, inner, mark };
}

/** A section that is never closed takes the rest of the text, so that none of it can become public. */
function sectionOf({ kind, innerStart, closing }: Opening, mark: Mark, text: string): Section {
  const inner = { start: innerStart, end: closing?.start ?? text.length };
  return { kind, start: mark.start, end: closing?.end ?? text.length, inner, mark };
}

function warnOfRulers(
  { name, closing }: Opening,
  mark: Mark,
  marks: Mark[],
  { reporter }: SectionContext,
): void {
  for (const { type, start } of marks) {
    if (type !== 'ruler' || start < mark.start || start >= (closing?.start ?? 0)) continue;
    const remedy = 'Close that first to start a slide, or write *** for a rule.';
    reporter.warn(start, `This --- is inside ${name}, so it starts no slide.`, remedy);
  }
}
