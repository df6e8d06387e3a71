import { commonIndent, countNewlines, type Range } from './text.ts';

/** Text taken from a file. `lines` says where each of its lines came from. */
export interface Passage {
  text: string;
  lines: number[];
}

export interface Replacement extends Range {
  /** It must not hold a line break. */
  text: string;
}

export function passageOf(text: string, firstLine: number): Passage {
  return { text, lines: text.split('\n').map((_, index) => firstLine + index) };
}

/** Text that Lectern has made from a setting, so that all of it counts as coming from that setting's line. */
export function passageAt(text: string, line: number): Passage {
  return { text, lines: text.split('\n').map(() => line) };
}

/** Where a line of the passage, counted from 1, came from. */
export function sourceLine({ lines }: Passage, line: number): number {
  return lines[line - 1] ?? lines.at(-1) ?? 0;
}

/** Where the line that holds an offset came from. */
export function sourceLineAt(passage: Passage, offset: number): number {
  return sourceLine(passage, countNewlines(passage.text, 0, offset) + 1);
}

export function slicePassage({ text, lines }: Passage, { start, end }: Range): Passage {
  const first = countNewlines(text, 0, start);
  const last = first + countNewlines(text, start, end);
  return { text: text.slice(start, end), lines: lines.slice(first, last + 1) };
}

/** A copy with the replacements made. They must be in order, and must not overlap. */
export function replaceRanges(passage: Passage, replacements: Replacement[]): Passage {
  const result: Passage = { text: '', lines: [] };
  let at = 0;
  for (const { start, end, text } of replacements) {
    const kept = slicePassage(passage, { start: at, end: Math.max(at, start) });
    append(result, { ...kept, text: kept.text + text });
    at = end;
  }
  append(result, slicePassage(passage, { start: at, end: passage.text.length }));
  return result;
}

/** A copy with spaces in place of the ranges, so that every other offset and line stays as it was. */
export function blankRanges({ text, lines }: Passage, ranges: Range[]): Passage {
  let blanked = text;
  for (const { start, end } of ranges) {
    const spaces = text.slice(start, end).replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
    blanked = blanked.slice(0, start) + spaces + blanked.slice(end);
  }
  return { text: blanked, lines };
}

/** Adds `piece` to the end of `passage`, on the line where that stops. */
function append(passage: Passage, piece: Passage): void {
  const startsLine = passage.text === '' || passage.text.endsWith('\n');
  if (startsLine) passage.lines.pop();
  passage.lines = passage.lines.concat(startsLine ? piece.lines : piece.lines.slice(1));
  passage.text += piece.text;
}

/** One passage after another, as separate blocks. */
export function joinPassages(passages: Passage[]): Passage {
  return {
    text: passages.map(({ text }) => text).join('\n\n'),
    // The blank line between two passages counts as the last line of the first.
    lines: passages.flatMap(({ lines }) => [...lines, ...lines.slice(-1)]),
  };
}

/** Text between tags is often indented for looks, which Markdown would take for code. */
export function dedent({ text, lines }: Passage): Passage {
  const [first = '', ...rest] = text.split('\n');
  const indent = commonIndent(rest);
  return { text: [first.trimStart(), ...rest.map((line) => line.slice(indent))].join('\n'), lines };
}

export function shift({ text, lines }: Passage, by: number): Passage {
  return { text, lines: lines.map((line) => line + by) };
}
