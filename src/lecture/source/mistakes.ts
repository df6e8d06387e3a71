import type { Heading, List, Paragraph, Root, Table } from 'mdast';
import type { Format } from '../formats/format.ts';
import type { Reporter } from '../problem.ts';
import { lineOf, nodesIn, rangeOf } from './nodes.ts';
import { countNewlines, find, startsLine } from './text.ts';

type Mistake = [pattern: RegExp, cause: string, remedy: string];

/** Habits from word processors and other tools. Markdown takes each for plain text, and so shows it as typed. */
const MISTAKES: Mistake[] = [
  [
    /^-*[–—][–—-]*$/m,
    'This dash starts no slide.',
    'Type three hyphens, ---, and turn off your editor’s smart dashes.',
  ],
  [/^[•▪◦‣][ \t]/m, 'These bullets make no list, so their lines run together.', 'Start each line with "- ".'],
  [/^#{2,6}\p{L}/mu, 'This makes no heading.', 'Put a space after the # signs.'],
  [
    /(?<!\\)!\[(?:\[[^\]\n]+\]\]|[^[\]\n]*\]\()/,
    'This image shows as the text that was typed.',
    'Write ![What it shows](picture.png). A path with spaces goes in angle brackets: (<my picture.png>).',
  ],
  [
    /(?<!\\)\[\^\w+\]/,
    'This footnote has no text.',
    'Add a line that starts with its mark and a colon, as in "[^1]: The source."',
  ],
  [
    /(?<!\\)\\(?:\([^\n]{1,200}\\\)|\[$|begin\{)/m,
    'This maths shows as text.',
    'Put it between $ signs, or between $$ for a display.',
  ],
  [
    /(?<!\\)\$[^$\n]{0,200}(?:\\[a-z]{2}|[_^]\{|\w\^\w)[^$\n]{0,200}(?<!\\)\$/,
    'This maths shows as text.',
    'Leave no space just inside its dollars, and no digit just after them. If it ends in / : or (, add {}.',
  ],
  [
    /^\|.*\| *\n\|/m,
    'These rows make no table.',
    'Under the first row, put a row such as |---|---|, with one cell for each column.',
  ],
];

/** Pandoc reads these, so they are mistakes only in Lectern's own format. */
const FROM_PANDOC: Mistake[] = [
  [
    /(?<=\S)\^\[[^\]\s]{1,40} [^\]\n]{1,300}\]/,
    'This footnote shows as it was typed.',
    'Write [^1] here, and "[^1]: The source." on a line below.',
  ],
  [/\d\^(?:st|nd|rd|th|\d+)\^/, 'This makes no superscript.', 'Write 15<sup>th</sup>.'],
];

const BREAK_IT = 'End the line above with a backslash';

/** Lines that were meant to stand alone, and that Markdown joins to the line above. */
const RUN_TOGETHER: Mistake[] = [
  [/(?<=\n): \S/, 'This definition runs on from its term.', 'Write "- **Term:** its meaning", or use <dl>.'],
  [
    /(?<=^[ \t]*\(?[a-h][.)][ \t].*\n)[ \t]*\(?[b-i][.)][ \t]/m,
    'Letters make no list, so these lines run together.',
    `${BREAK_IT}, or start each with "- ".`,
  ],
  [
    /(?<=[\p{L}\p{N}]\t.*\n).*[\p{L}\p{N}]\t/u,
    'Tabs make no table, so these rows run together.',
    'Put | between the cells, and a row such as |---|---| under the first.',
  ],
  [
    /(?<=\n)[ \t]*> ?(?:—|-- ).*$/,
    'This source runs on from its quotation.',
    `${BREAK_IT}, or put a line of > between them.`,
  ],
];

/** Warns of text that is valid Markdown but will not come out as its author meant. */
export function warnOfMistakes(tree: Root, text: string, { isOwn }: Format, reporter: Reporter): void {
  for (const node of nodesIn(tree)) {
    if (node.type === 'table') checkTable(node, reporter);
    else if (node.type === 'heading') checkHeading(node, reporter);
    else if (node.type === 'list') checkNumbers(node, text, reporter);
    else if (node.type === 'paragraph')
      checkParagraph(node, text, isOwn ? ownMistakesIn(node, text) : [], reporter);
    else if (node.type === 'text' && /^<{7} /m.test(node.value)) {
      const remedy = 'Keep one side of it, and remove git’s three marker lines.';
      reporter.warn(lineOf(node), 'This is a merge conflict, and both of its sides show.', remedy);
    } else if (node.type === 'math' && node.meta) {
      reporter.notice(lineOf(node), `${node.meta} after the dollars is not applied.`, 'Remove it.');
    }
  }
}

function checkTable({ children: rows }: Table, reporter: Reporter): void {
  const width = rows[0]?.children.length ?? 0;
  for (const row of rows.filter(({ children }) => children.length > width)) {
    const remedy = 'Add a column to the heading, or write \\| for a bar within a cell.';
    reporter.warn(lineOf(row), 'This row is wider than its table, so its end is left out.', remedy);
  }
}

/** Years or the numbers of sections, at the starts of lines, make a list, and only its first number is kept. */
function checkNumbers({ start, children }: List, text: string, reporter: Reporter): void {
  // From 1, the author is leaving the count to Markdown.
  if (!start || start === 1) return;
  for (const [index, item] of children.entries()) {
    const typed = Number(find(/\d+/y, text, rangeOf(item).start)?.[0]);
    if (typed === start || typed === start + index) continue;
    const cause = `${typed} shows as ${start + index}, since a list counts on from its first number.`;
    return reporter.warn(lineOf(item), cause, `To keep each number, write "- ${typed}: …".`);
  }
}

function ownMistakesIn(paragraph: Paragraph, text: string): Mistake[] {
  const { start, end } = rangeOf(paragraph);
  const hasBreaks = /(?:\\| {2})\n|<br\b/.test(text.slice(start, end));
  return hasBreaks ? FROM_PANDOC : [...FROM_PANDOC, ...RUN_TOGETHER];
}

function checkHeading(heading: Heading, reporter: Reporter): void {
  const last = heading.children.at(-1);
  const id = last?.type === 'text' ? /\{#([\w-]+)\}$/.exec(last.value)?.[1] : undefined;
  if (!id) return;
  reporter.warn(
    lineOf(heading),
    `{#${id}} shows as it was typed.`,
    `Write <Slide id="${id}" /> below the heading.`,
  );
}

function checkParagraph(paragraph: Paragraph, text: string, more: Mistake[], reporter: Reporter): void {
  // Only plain text counts. The rest, such as code, is blanked out with its lines kept.
  const typed = paragraph.children
    .map((child) => {
      const { start, end } = rangeOf(child);
      const written = text.slice(start, end);
      return child.type === 'text' ? written : written.replace(/.+/g, ' ');
    })
    .join('');
  // A dash may well be all that an item of a list says.
  if (typed.length === 1 && !startsLine(text, rangeOf(paragraph).start)) return;
  for (const [pattern, cause, remedy] of [...MISTAKES, ...more]) {
    const offset = typed.search(pattern);
    if (offset >= 0) reporter.warn(lineOf(paragraph) + countNewlines(typed, 0, offset), cause, remedy);
  }
}
