/**
 * Building blocks for extending micromark, the Markdown parser. A construct is one piece of syntax, which
 * micromark tries wherever it may start, and so never inside code. Its `tokenize` returns a state: a function
 * that is given one character code, and returns the next state, or `ok`, or `nok` to let other constructs try.
 */
import { content, htmlFlow } from 'micromark-core-commonmark';
import type { Code, Construct, ConstructRecord, State, TokenType } from 'micromark-util-types';

/** Answers a question about the text at an offset. */
type At<Answer> = (offset: number) => Answer;

/** micromark gives `null` for the end of the text, and negative codes for line breaks and tabs. */
const LINE_FEED = -4;
const REST_OF_TAB = -1;

/** The same constructs for each of the characters. */
export function startingWith(characters: string, ...constructs: Construct[]): ConstructRecord {
  return Object.fromEntries([...characters].map((character) => [character.charCodeAt(0), constructs]));
}

/** Lets constructs start only at the offsets that `allows`. */
export function gate(constructs: ConstructRecord | undefined, allows: At<boolean>): ConstructRecord {
  const gated: ConstructRecord = {};
  for (const [code, entry] of Object.entries(constructs ?? {})) {
    gated[code] = [entry ?? []].flat().map((construct) => ({
      ...construct,
      tokenize(effects, ok, nok) {
        return allows(this.now().offset) ? construct.tokenize.call(this, effects, ok, nok) : nok;
      },
    }));
  }
  return gated;
}

/** Makes one token of the text up to the offset that `findEnd` gives, if it gives one. */
export function token(type: TokenType, findEnd: At<number | undefined>): Construct {
  return {
    // No list or quotation can start inside it.
    concrete: true,
    tokenize(effects, ok, nok) {
      const end = findEnd(this.now().offset);
      if (end === undefined) return nok;
      // micromark is only asking whether this ends the paragraph above.
      if (this.interrupt) return ok;

      const start: State = (code) => {
        effects.enter(type);
        return lineStart(code);
      };
      // Each line and each line break must be a token of its own, within this one.
      const lineStart: State = (code) => {
        if (code === null) return nok(code);
        if (code !== LINE_FEED) {
          effects.enter('tokenLine');
          return inLine(code);
        }
        effects.enter('lineEnding');
        effects.consume(code);
        effects.exit('lineEnding');
        return lineStart;
      };
      const inLine: State = (code) => {
        const isDone = this.now().offset >= end && code !== REST_OF_TAB;
        if (!isDone && !endsLine(code)) {
          effects.consume(code);
          return inLine;
        }
        effects.exit('tokenLine');
        if (!isDone) return lineStart(code);
        effects.exit(type);
        return ok(code);
      };
      return start;
    },
  };
}

function endsLine(code: Code): boolean {
  return code === null || code === LINE_FEED;
}

/** Starts a paragraph on a line that would otherwise have continued the paragraph or table above it. */
export function newParagraph(startsHere: At<boolean>): Construct {
  return {
    tokenize(effects, ok, nok) {
      if (!startsHere(this.now().offset)) return nok;
      return this.interrupt ? ok : effects.attempt(content, ok, nok);
    },
  };
}

/** CommonMark's block of HTML, which here also ends at any line break for which `endsHere` is true. */
export function htmlBlock(endsHere: At<boolean>): Construct {
  return {
    ...htmlFlow,
    name: 'htmlBlock',
    tokenize(effects, ok, nok) {
      // At each line break the block checks whether the next line belongs to it, and ends if that fails.
      const check: typeof effects.check = (construct, yes, no = nok) =>
        endsHere(this.now().offset) ? no : effects.check(construct, yes, no);
      return htmlFlow.tokenize.call(this, { ...effects, check }, ok, nok);
    },
  };
}
