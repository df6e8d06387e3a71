/**
 * Splits a file into slides. Parsing all of it at each edit would be slow, so it is parsed a slide at a time:
 * up to the next line that looks like a break, and further if the parser finds that line to be in code or a note.
 */
import type { Reporter } from '../problem.ts';
import type { Fields } from '../settings/fields.ts';
import { parseSlide, type ParsedSlide } from './parse-slide.ts';
import type { Syntax } from './syntax.ts';
import { countNewlines, endOf, find, lineEnd } from './text.ts';

export interface SlideInFile {
  /** The line in the file of the slide's line 0. */
  line: number;
  parsed: ParsedSlide;
  /** The settings after its ruler, in a format that has them. */
  fields?: Fields;
}

/** Every ruler, and every line that underlines a heading, starts like this. */
const MAY_BE_RULER = /^ {0,3}(?:---|[-*_=][-*_= \t]*$)/.source;
const BLANK_LINES = /(?:[ \t]*\n)*/y;

/** The slides of `text` from the offset `from`, each parsed only once it is asked for. */
export function* splitSlides(
  text: string,
  from: number,
  syntax: Syntax,
  reporter: Reporter,
): Generator<SlideInFile> {
  const mayBreak = possibleBreaks(syntax);
  let start = from;
  let line = countNewlines(text, 0, from) + 1;
  let afterRuler = false;
  let fields: Fields | undefined;

  const moveTo = (offset: number): void => {
    line += countNewlines(text, start, offset);
    start = offset;
  };
  for (;;) {
    moveTo(start + (find(BLANK_LINES, text, start)?.[0].length ?? 0));
    const slideAs = (variant: Syntax): ReturnType<typeof firstSlide> =>
      firstSlide(text, start, mayBreak, (part) => parseSlide(part, variant, afterRuler));
    const usual = slideAs(syntax);
    // A block that is never closed would take in every later slide.
    const { parsed, next } = usual.parsed.endsInDiv ? slideAs({ ...syntax, hasOpenDiv: true }) : usual;
    yield { line, parsed, fields };
    if (next === undefined) return;

    moveTo(next);
    afterRuler = parsed.end?.type !== 'heading';
    const settings = afterRuler ? syntax.format.readSlideSettings?.(text, start, line, reporter) : undefined;
    fields = settings?.fields;
    moveTo(settings?.end ?? start);
  }
}

function possibleBreaks({ format, headingDepths }: Syntax): RegExp {
  if (headingDepths.length === 0) return new RegExp(`^(?:${format.ruler.source})`, 'gm');
  const heading = `^ {0,3}#{1,${Math.max(...headingDepths)}}(?!#)`;
  return new RegExp(`${MAY_BE_RULER}|${heading}`, 'gm');
}

/** The slide that begins at `start`, and the offset at which the next one does, unless it is the last. */
function firstSlide(
  text: string,
  start: number,
  mayBreak: RegExp,
  parse: (part: string) => ParsedSlide,
): { parsed: ParsedSlide; next?: number } {
  const endOfPossibleBreak = (from: number): number | undefined => {
    const match = find(mayBreak, text, from);
    return match ? lineEnd(text, endOf(match)) : undefined;
  };

  let end = endOfPossibleBreak(start);
  for (let tries = 1; ; tries++) {
    const parsed = parse(text.slice(start, end));
    if (parsed.end) {
      const { type, firstLine, lastLine } = parsed.end;
      const endOfBreak = lineEnd(text, startOfLine(text, start, lastLine));
      const next = type === 'heading' ? startOfLine(text, start, firstLine) : endOfBreak;
      // What was parsed may go on into the slides after this one.
      return {
        parsed: endOfBreak === (end ?? text.length) ? parsed : parse(text.slice(start, endOfBreak)),
        next,
      };
    }

    const { unclosed } = parsed;
    const closer = unclosed?.closer && find(unclosed.closer, text, end ?? text.length);
    if (unclosed && !closer) {
      // It is never closed, which is an error. Ending the slide soon after spares the rest of the file.
      const next = endOfPossibleBreak(lineEnd(text, startOfLine(text, start, unclosed.line)));
      return { parsed: parse(text.slice(start, next)), next };
    }
    if (end === undefined) return { parsed };

    // Doubling keeps a slide with a great many false breaks from being parsed once for each.
    const doubled = tries > 3 ? end + (end - start) : end;
    end = endOfPossibleBreak(Math.max(doubled, closer?.index ?? 0));
  }
}

/** The offset of the line that is `count` lines below the one at `start`. */
function startOfLine(text: string, start: number, count: number): number {
  let offset = start;
  for (let line = 0; line < count; line++) offset = lineEnd(text, offset) + 1;
  return offset;
}
