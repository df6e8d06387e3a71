import { nearest } from '../names.ts';
import type { Reporter } from '../problem.ts';
import type { Fields } from '../settings/fields.ts';
import { breaksSlide, readSlideSettings, underlinedHeading } from './breaks.ts';
import { define, type Definitions } from './definitions.ts';
import { insteadOf } from './modules.ts';
import { append, dedent, lineFinder, passageOf, type Passage } from './passage.ts';
import { find, startsLine, type Mark } from './scan.ts';
import { isElement, type Syntax } from './tags.ts';

/** A slide's text, sorted by who may see it. */
export interface SlideText {
  line: number;
  body: Passage;
  reading: Passage[];
  notes: Passage[];
  comments: Passage[];
  definitions: Definitions;
  /** Slidev's settings for the slide. */
  fields?: Fields;
}

export interface SplitOptions extends Syntax {
  from: number;
  /** Marp may also start a slide at every heading of these depths. */
  headingDepths: number[];
  reporter: Reporter;
}

type Tag = Extract<Mark, { type: 'tag' }>;

const UNCLOSED = {
  fence: [
    'This block of code is never closed.',
    'End it with a line of as many backticks as opened it. To quote slides or fences, use four backticks.',
  ],
  comment: ['This comment is never closed.', 'End <!-- with -->, and {/* with */}.'],
  style: ['<style> is never closed.', 'End it with </style>, or put it in `backticks` to show it as text.'],
  script: [
    '<script> is never closed.',
    'End it with </script>, or put it in `backticks` to show it as text.',
  ],
} as const;

/** Cuts a file into slides, and lifts the private text out of each before a parser can misread it. */
export function splitSlides(text: string, marks: Mark[], options: SplitOptions): SlideText[] {
  return new Splitter(text, marks, options).run();
}

class Splitter {
  readonly #text: string;
  readonly #marks: Mark[];
  readonly #options: SplitOptions;
  readonly #lineAt: (offset: number) => number;
  readonly #slides: SlideText[] = [];
  #slide: SlideText;
  #reading: { passage: Passage; tag: Tag } | undefined;
  /** Everything before this offset has been sorted. */
  #at: number;

  constructor(text: string, marks: Mark[], options: SplitOptions) {
    this.#text = text;
    this.#marks = marks;
    this.#options = options;
    this.#lineAt = lineFinder(text);
    this.#at = options.from;
    this.#slide = this.#startSlide();
  }

  run(): SlideText[] {
    for (const [index, mark] of this.#marks.entries()) if (mark.start >= this.#at) this.#take(mark, index);
    this.#cut(this.#text.length, this.#text.length);
    this.#leaveReading(false);
    return this.#slides;
  }

  #take(mark: Mark, index: number): void {
    const { dialect, mdx, headingDepths, reporter } = this.#options;
    const line = this.#lineAt(mark.start);
    if (mark.type === 'ruler' && breaksSlide(this.#text, mark, dialect)) {
      if (this.#reading && this.#closing(index, 'Reading')) return this.#warnOfRuler(line, 'Reading');
      const settings =
        dialect === 'slidev' ? readSlideSettings(this.#text, mark.end, line, reporter) : undefined;
      this.#cut(mark.start, settings?.end ?? mark.end);
      this.#slide = this.#startSlide(settings?.fields);
    } else if (mark.type === 'heading' || mark.type === 'ruler') {
      const heading = mark.type === 'heading' ? mark : underlinedHeading(this.#text, mark);
      if (heading && headingDepths.includes(heading.depth)) this.#divide(Math.max(this.#at, heading.start));
    } else if (mark.type === 'comment') {
      const comment = dedent(this.#passage(mark.inner.start, mark.inner.end));
      const opening = this.#text[mark.start] === '<' ? '<!--' : '{/*';
      if (comment.text.includes(opening)) {
        const cause = `This comment runs on into another, and hides everything up to line ${this.#lineAt(mark.end)}.`;
        reporter.warn(line, cause, UNCLOSED.comment[1]);
      }
      this.#slide.comments.push(comment);
      this.#cutLines(mark.start, mark.end);
    } else if (mark.type === 'spoilt-comment') {
      const remedy = 'Write <!-- and -->, with two hyphens each, and turn off your editor’s smart dashes.';
      reporter.error(line, 'This starts no comment, so the note would be public.', remedy);
    } else if (mark.type === 'style') {
      reporter.warn(
        line,
        '<style> is left out.',
        'Put the rules in a CSS file, and name it as "stylesheet" in course.yaml.',
      );
      this.#cutLines(mark.start, mark.end);
    } else if (mark.type === 'script') {
      reporter.warn(
        line,
        '<script> is left out, since a lecture runs no code.',
        'Make it a widget in demos/.',
      );
      this.#cutLines(mark.start, mark.end);
    } else if (mark.type === 'unclosed') {
      const [cause, remedy] = UNCLOSED[mark.what];
      reporter.error(line, cause, remedy);
      if (mark.what === 'comment') this.#cut(mark.start, this.#nextBreak(index));
    } else if (mark.type === 'module' && mdx) {
      const statement = find(/.*/y, this.#text, mark.start)?.[0] ?? '';
      reporter.error(line, 'A lecture runs no code, so it cannot import or export.', insteadOf(statement));
    } else if (mark.type === 'definition') this.#takeDefinition(mark, index);
    else if (mark.type === 'tag') this.#takeTag(mark, index, line);
  }

  #divide(at: number): void {
    this.#cut(at, at);
    if (this.#slides.length > 1 || this.#slide.body.text.trim()) this.#slide = this.#startSlide();
  }

  #takeTag(tag: Tag, index: number, line: number): void {
    const { reporter } = this.#options;
    const isEmpty = this.#text[tag.end - 2] === '/';
    if (tag.name === 'Reading') {
      this.#cut(tag.start, tag.end);
      if (tag.closes && !this.#reading)
        reporter.error(line, '</Reading> closes nothing.', 'Put <Reading> before the text.');
      this.#leaveReading(tag.closes);
      if (!tag.closes && !isEmpty) this.#reading = { passage: this.#passage(tag.end, tag.end), tag };
      return;
    }
    if (!this.#meansNotes(tag, index)) return;
    const written = this.#text.slice(tag.start, tag.end);
    if (tag.closes) {
      reporter.error(
        line,
        `${written} closes nothing, so the note before it would be public.`,
        'Put <Notes> before the note.',
      );
      return this.#cut(tag.start, tag.end);
    }
    if (isEmpty) return this.#cut(tag.start, tag.end);

    const close = this.#closing(index, tag.name);
    if (tag.name !== 'Notes' && tag.name !== 'aside') {
      reporter.error(
        line,
        `${written} is not a component.`,
        'Did you mean <Notes>? Only that spelling is private.',
      );
    } else if (!close)
      reporter.error(line, `${written} is never closed.`, `End the note with </${tag.name}>.`);
    const nextBreak = this.#nextBreak(index, close?.start);
    if (close && nextBreak < close.start) this.#warnOfRuler(this.#lineAt(nextBreak), 'Notes');
    this.#slide.notes.push(dedent(this.#passage(tag.end, close?.start ?? nextBreak)));
    this.#cut(tag.start, close?.end ?? nextBreak);
  }

  /** Anything that looks meant for the lecturer alone, however it is spelt. */
  #meansNotes({ name, start, end, closes }: Tag, index: number): boolean {
    if (name === 'aside') return /class(?:Name)?=["']notes["']/.test(this.#text.slice(start, end));
    if (isElement(name) || this.#options.widgetTags.includes(name)) return false;
    if (name.toLowerCase() === 'notes') return true;
    const alike = /notes?$/i.test(name) || (/^n/i.test(name) && nearest(name, ['Notes']));
    if (!alike) return false;
    // "List<Node>" is prose.
    return closes || startsLine(this.#text, start) || Boolean(this.#closing(index, name));
  }

  /** The tag that closes `name`, unless another one opens first. */
  #closing(index: number, name: string): Tag | undefined {
    for (let next = index + 1; next < this.#marks.length; next++) {
      const mark = this.#marks[next];
      if (mark?.type === 'tag' && mark.name === name) return mark.closes ? mark : undefined;
    }
    return undefined;
  }

  #nextBreak(index: number, limit = this.#text.length): number {
    for (let next = index + 1, mark; (mark = this.#marks[next]) && mark.start < limit; next++) {
      if (mark.type === 'ruler' && breaksSlide(this.#text, mark, this.#options.dialect)) return mark.start;
    }
    return limit;
  }

  #warnOfRuler(line: number, name: string): void {
    const remedy = `Close it with </${name}> first to start a slide, or write *** for a rule.`;
    this.#options.reporter.warn(line, `This --- is inside <${name}>, so it starts no slide.`, remedy);
  }

  #takeDefinition(mark: Mark, index: number): void {
    let { end } = mark;
    if (this.#text.slice(mark.start, end).includes('[^')) {
      // A footnote runs on over plain lines, and over indented paragraphs.
      end +=
        find(/.*(?:\n(?![\s<[#>|]|[-*+] |---|```|~~~).+|\n+(?: {2}|\t).*)*/y, this.#text, end)?.[0].length ??
        0;
      for (let next = index + 1, inner; (inner = this.#marks[next]) && inner.start < end; next++) {
        if (inner.type !== 'tag' || !isElement(inner.name) || inner.name === 'aside') end = inner.start;
      }
    }
    define(this.#slide.definitions, this.#passage(mark.start, end));
    this.#cut(mark.start, end);
  }

  #leaveReading(closed: boolean): void {
    if (!this.#reading) return;
    const { passage, tag } = this.#reading;
    if (!closed)
      this.#options.reporter.error(
        this.#lineAt(tag.start),
        '<Reading> is never closed.',
        'End it with </Reading>.',
      );
    this.#slide.reading.push(dedent(passage));
    this.#reading = undefined;
  }

  #startSlide(fields?: Fields): SlideText {
    this.#leaveReading(false);
    const line = this.#lineAt(this.#at + (find(/\s*(?=\S)/y, this.#text, this.#at)?.[0].length ?? 0));
    const body = this.#passage(this.#at, this.#at);
    const slide = { line, body, reading: [], notes: [], comments: [], definitions: new Map(), fields };
    this.#slides.push(slide);
    return slide;
  }

  #passage(start: number, end: number): Passage {
    return passageOf(this.#text.slice(start, end), this.#lineAt(start));
  }

  /** Keeps the text up to `start`, and carries on from `end`. */
  #cut(start: number, end: number): void {
    append(this.#reading?.passage ?? this.#slide.body, this.#passage(this.#at, start));
    this.#at = end;
  }

  /** Leaves no blank line behind, which would split the list or table around it. */
  #cutLines(start: number, end: number): void {
    const rest = startsLine(this.#text, start) && find(/[ \t]*\n/y, this.#text, end);
    if (rest) this.#cut(Math.max(this.#at, this.#text.lastIndexOf('\n', start) + 1), end + rest[0].length);
    else this.#cut(start, end);
  }
}
