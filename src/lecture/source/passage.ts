/** Text cut from a file. `lines` says where each of its lines came from. */
export interface Passage {
  text: string;
  lines: number[];
}

/** Gives the line, from 1, of any offset in `text`. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

export function passageOf(text: string, firstLine: number): Passage {
  return { text, lines: text.split('\n').map((_, index) => firstLine + index) };
}

/** Adds `piece` to the end of `passage`, on the line where that stops. */
export function append(passage: Passage, piece: Passage): void {
  if (piece.text === '') return;
  const startsLine = passage.text === '' || passage.text.endsWith('\n');
  if (startsLine) passage.lines.pop();
  for (const line of piece.lines.slice(startsLine ? 0 : 1)) passage.lines.push(line);
  passage.text += piece.text;
}

/** One passage after another, as separate blocks. */
export function joinPassages(passages: Passage[]): Passage {
  return {
    text: passages.map(({ text }) => text).join('\n\n'),
    lines: passages.flatMap(({ lines }) => [...lines, ...lines.slice(-1)]),
  };
}

/** How far all of the lines that are not blank are indented. */
export function commonIndent(lines: string[]): number {
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  return indents.reduce((least, indent) => Math.min(least, indent), Infinity);
}

/** Text between tags is often indented for looks, which Markdown would take for code. */
export function dedent({ text, lines }: Passage): Passage {
  const [first = '', ...rest] = text.split('\n');
  const indent = commonIndent(rest);
  return { text: [first.trimStart(), ...rest.map((row) => row.slice(indent))].join('\n'), lines };
}

export function shift({ text, lines }: Passage, by: number): Passage {
  return { text, lines: lines.map((line) => line + by) };
}

/** Gives the line in the file of any line, from 1, in the passage. */
export function lineWithin({ lines }: Passage): (line: number) => number {
  return (line) => lines[line - 1] ?? lines.at(-1) ?? 0;
}
