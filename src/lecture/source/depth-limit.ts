/** Stops the parser at text that is nested too deep, since each level makes parsing slower. */
import type { Construct, ConstructRecord, Extension } from 'micromark-util-types';
import { startingWith } from './constructs.ts';
import { endOf, find, matchesAt } from './text.ts';

export const DEEPEST = 50;

export class TooDeep extends Error {
  readonly offset: number;

  constructor(offset: number) {
    super('The text is nested too deep.');
    this.offset = offset;
  }
}

/** A line has one of these for each list item, quotation or footnote that it is in. */
const CONTAINER_PREFIX =
  /^(?:blockQuotePrefix|listItemPrefix|listItemIndent|gfmFootnoteDefinition(?:Label|Indent))$/;

/** Makes the parser throw `TooDeep`. */
export function depthLimit(text: string): Extension {
  return { document: containerLimit(text), text: emphasisLimit(text) };
}

function containerLimit(text: string): ConstructRecord {
  const byContainers: Construct = {
    tokenize(_effects, _ok, nok) {
      const { line, column, offset } = this.now();
      if (column <= DEEPEST) return nok;
      const lineStart = this.events.findLastIndex(([, { type }]) => type === 'chunkFlow') + 1;
      const prefixes = this.events
        .slice(lineStart)
        .filter(
          ([kind, { type, start }]) => kind === 'exit' && start.line === line && CONTAINER_PREFIX.test(type),
        );
      if (prefixes.length > DEEPEST) throw new TooDeep(offset);
      return nok;
    },
  };
  // At each bullet of `- - - x` the parser reads on to see if the line is a rule, so count those first.
  const bullets = new RegExp(`([-*])(?:[ \\t]+\\1){${DEEPEST}}[ \\t](?![-* \\t]*$)`, 'my');
  const byBullets: Construct = {
    tokenize(_effects, _ok, nok) {
      const { offset } = this.now();
      if (matchesAt(bullets, text, offset)) throw new TooDeep(offset);
      return nok;
    },
  };
  return { ...startingWith('-*', byBullets), null: byContainers };
}

/** A whole run of one of the marks, with a word on one side of it only. */
const OPENS_EMPHASIS = /(?<![^\s([])([*_~])\1*(?!\1)(?=\S)/y;
const CLOSES_EMPHASIS = /(?<=\S)([*_~])(?<!\1\1)\1*(?!\1)(?![\p{L}\p{N}])/uy;

/** The parser pairs these marks only at the end of a paragraph, so this pairs them roughly on the way. */
function emphasisLimit(text: string): ConstructRecord {
  // For each emphasis that is open in the paragraph, how deep the closed ones within it go.
  let open: number[] = [];
  let paragraph: unknown;
  const counter: Construct = {
    tokenize(_effects, _ok, nok) {
      if (paragraph !== this.events) open = [];
      paragraph = this.events;
      const { offset } = this.now();
      const opening = find(OPENS_EMPHASIS, text, offset);
      const run = opening ?? find(CLOSES_EMPHASIS, text, offset);
      // Two marks make one level.
      for (let at = offset; run && at < endOf(run); at += 2) {
        if (opening) open.push(0);
        else closeOne(open, offset);
      }
      return nok;
    },
  };
  return startingWith('*_~', counter);
}

function closeOne(open: number[], offset: number): void {
  const depth = (open.pop() ?? 0) + 1;
  if (depth > DEEPEST) throw new TooDeep(offset);
  const outer = open.pop();
  if (outer !== undefined) open.push(Math.max(outer, depth));
}
