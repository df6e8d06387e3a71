import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { createReporter, type Problem } from '../problem.ts';
import { recall, save } from '../saved-work.ts';
import { workingCopyOf, within, without, type WorkingCopy } from './cut.ts';
import { divsIn } from './divs.ts';
import { marksIn, type Mark, type MarkOf } from './marks.ts';
import { rangeOf } from './nodes.ts';
import { parsePassage, type Area, type ParsedPassage } from './parse-passage.ts';
import { dedent, passageOf, slicePassage, sourceLineAt, type Passage } from './passage.ts';
import { findSections, type Section } from './sections.ts';
import { syntaxKey, type Syntax } from './syntax.ts';
import { find, lineEnd } from './text.ts';

/** A slide's text, sorted by who may see it. Its lines count from 0, so it is the same wherever it stands. */
export interface ParsedSlide {
  /** The same for two slides only if they are parsed alike. It is short, since later caches look it up at each edit. */
  key: string;
  /** As it was written, notes and all. */
  text: string;
  body: ParsedPassage;
  reading: ParsedPassage[];
  notes: ParsedPassage[];
  comments: Passage[];
  styles: (Passage & { isScoped: boolean })[];
  /** The lines of each fenced block of code. */
  fences: { first: number; last: number }[];
  /** The lines that start a note with a label, such as `Note:`, or might. */
  labelLines: string[];
  problems: Problem[];
  /** The ruler or heading that ends it, if the text has one. */
  end?: { type: 'ruler' | 'heading'; firstLine: number; lastLine: number };
  /** A `:::` block is still open at the end of the text. */
  endsInDiv?: boolean;
  /** Something that is still open at the end of the text, and what must come later to close it. */
  unclosed?: { line: number; closer?: RegExp };
}

/** Kept between builds, so that an edit parses only the slides that it changes. */
const cache = new LRUCache<string, ParsedSlide>({
  max: 10_000,
  maxSize: 20_000_000,
  sizeCalculation: (_, key) => key.length,
});

/** Parses the first slide of a text. `afterRuler` says whether a ruler came just before it. */
export function parseSlide(text: string, syntax: Syntax, afterRuler: boolean): ParsedSlide {
  // Only a heading at the very top is read differently there.
  const splitsAtTop = afterRuler && syntax.headingDepths.length > 0;
  const source = `${syntaxKey(syntax)} ${splitsAtTop}\n${text}`;
  const known = cache.get(source);
  if (known) return known;
  const key = hash('sha256', source, 'base64url');
  const slide = recall<ParsedSlide>(key) ?? new SlideParser(syntax, splitsAtTop).parse(text, key);
  cache.set(source, slide);
  save(key, slide);
  return slide;
}

class SlideParser {
  readonly #syntax: Syntax;
  readonly #splitsAtTop: boolean;
  readonly #found: Omit<ParsedSlide, 'key' | 'text' | 'body'> = {
    reading: [],
    notes: [],
    comments: [],
    styles: [],
    fences: [],
    labelLines: [],
    problems: [],
  };

  constructor(syntax: Syntax, splitsAtTop: boolean) {
    this.#syntax = syntax;
    this.#splitsAtTop = splitsAtTop;
  }

  parse(text: string, key: string): ParsedSlide {
    const body = this.#publicText(workingCopyOf(passageOf(text, 0), this.#syntax), 'slide');
    const inOrder = (a: Passage, b: Passage): number => (a.lines.at(-1) ?? 0) - (b.lines.at(-1) ?? 0);
    const { reading, notes, comments, styles } = this.#found;
    for (const passages of [reading, notes, comments, styles]) passages.sort(inOrder);
    return { ...this.#found, key, text, body };
  }

  /**
   * Cuts out what belongs elsewhere, until the parser finds no more. So the tree that gets published
   * is always one in which the parser has looked for notes, and found none.
   */
  #publicText(whole: WorkingCopy, area: Area): ParsedPassage {
    let copy = whole;
    let rest = this.#cutOnce(copy, area);
    while (rest) {
      copy = rest;
      rest = this.#cutOnce(copy, area);
    }

    const { passage, parsed } = copy;
    if (parsed.tooDeep !== undefined)
      this.#found.unclosed ??= { line: sourceLineAt(passage, parsed.tooDeep) };
    return parsePassage(passage, area, this.#syntax, parsed);
  }

  /** Takes the sections and the slide's end out of a working copy, and returns the rest. With none, it returns nothing. */
  #cutOnce(copy: WorkingCopy, area: Area): WorkingCopy | undefined {
    const syntax = this.#syntax;
    const found = this.#found;
    const { passage, parsed } = copy;
    const { text } = passage;
    const lineAt = (offset: number): number => sourceLineAt(passage, offset);
    const reporter = createReporter(found.problems, '', lineAt);
    const marks = marksIn(parsed.tree, text, syntax);
    const divs = divsIn(marks, text, syntax);
    const isBreak = (mark: Mark): mark is MarkOf<'ruler' | 'heading'> =>
      area === 'slide' &&
      (mark.type === 'ruler' || (mark.type === 'heading' && this.#startsSlide(mark, copy))) &&
      !divs.holds(mark);

    const { sections, slideBreak, unclosed } = findSections(marks, {
      text,
      tree: parsed.tree,
      area,
      syntax,
      reporter,
      isBreak,
    });
    for (const { type, start, end } of marks) {
      if (type === 'fence') found.fences.push({ first: lineAt(start), last: lineAt(end) });
    }
    if (unclosed) {
      reporter.error(unclosed.start, unclosed.cause, unclosed.remedy);
      // Once the slide's end is known, nothing after it can close this.
      if (area === 'slide' && !found.end)
        found.unclosed ??= { line: lineAt(unclosed.start), closer: unclosed.closer };
    }
    if (area === 'slide' && !slideBreak && !found.end) found.endsInDiv ??= divs.isOpen;
    if (slideBreak) {
      found.end = {
        type: slideBreak.type,
        firstLine: lineAt(slideBreak.start),
        lastLine: lineAt(slideBreak.end),
      };
    }
    if (sections.length === 0 && !slideBreak) return undefined;

    for (const section of sections) this.#keep(section, copy);
    return without(copy, sections, slideBreak?.start ?? text.length, syntax);
  }

  #keep(section: Section, copy: WorkingCopy): void {
    const { comments, styles, reading, notes, labelLines } = this.#found;
    const { text } = copy.passage;
    if (section.mark.type === 'label')
      labelLines.push(text.slice(section.start, lineEnd(text, section.start)));
    if (section.kind === 'comment') {
      comments.push(dedent(slicePassage(copy.passage, section.inner)));
    } else if (section.kind === 'style') {
      // What is inside a `<style>` starts with the rest of its opening tag.
      const attributes =
        section.mark.type === 'opaque' ? (find(/[^>]*>/y, text, section.inner.start)?.[0] ?? '') : '';
      const css = slicePassage(copy.passage, {
        ...section.inner,
        start: section.inner.start + attributes.length,
      });
      styles.push({ ...css, isScoped: /\bscoped\b/.test(attributes) });
    } else if (section.kind === 'reading') {
      reading.push(this.#publicText(within(copy, section, this.#syntax), 'reading'));
    } else if (section.kind === 'note') {
      const note = within(copy, section, this.#syntax);
      notes.push(parsePassage(note.passage, 'notes', this.#syntax, note.parsed));
    }
  }

  /** As in Marp, a heading starts a slide if anything has come before it, even a ruler. */
  #startsSlide(heading: Mark, { parsed }: WorkingCopy): boolean {
    const firstSeen = parsed.tree.children.find(({ type }) => type !== 'opaque' && type !== 'definition');
    return this.#splitsAtTop || (firstSeen !== undefined && rangeOf(firstSeen).end <= heading.start);
  }
}
