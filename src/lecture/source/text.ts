/** Small questions about plain text. */

export interface Range {
  start: number;
  end: number;
}

/** Runs a pattern from an offset: exactly there if it has the `y` flag, and from there on if it has `g`. */
export function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** Whether a pattern with the `y` flag matches at an offset. */
export function matchesAt(pattern: RegExp | undefined, text: string, offset: number): boolean {
  return pattern !== undefined && find(pattern, text, offset) !== null;
}

export function endOf(match: RegExpExecArray): number {
  return match.index + match[0].length;
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

export function lineEnd(text: string, offset: number): number {
  const newline = text.indexOf('\n', offset);
  return newline < 0 ? text.length : newline;
}

/** Whether only spaces come before an offset on its line. */
export function startsLine(text: string, offset: number): boolean {
  return matchesAt(/(?<=^[ \t]*)/my, text, offset);
}

/** Whether only spaces come after an offset on its line. */
export function endsLine(text: string, offset: number): boolean {
  return matchesAt(/[ \t]*$/my, text, offset);
}

export function countNewlines(text: string, start = 0, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n', start); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** How far all of the lines that are not blank are indented. */
export function commonIndent(lines: string[]): number {
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  return indents.reduce((least, indent) => Math.min(least, indent), Infinity);
}
