import type { Reporter } from '../problem.ts';
import { Fields } from '../settings/fields.ts';
import { find, type Mark } from './scan.ts';

/** The tool that a file was written for. They differ over what breaks a slide. */
export type Dialect = 'lectern' | 'marp' | 'slidev';

const YAML_BLOCK = /\n((?:.*\n)*?)(?:---+|\.\.\.)[ \t]*$/my;
/** Slidev takes any YAML that opens a slide for settings. Here it must start with one of them, or it is code. */
const FENCED_YAML =
  /\s*\n```ya?ml\n((?:#.*\n)*(?:layout|transition|class|background|src|clicks|hide):.*\n(?:.*\n)*?)```$/my;
const STARTS_WITH_SETTING = /^(?:\n*(?!\n)|(?:#.*\n+)+(?=[a-z]))[ \t]*["']?[\w$][\w -]*["']?[ \t]*:/;
const LACKS_OPENING = /^(?:(?:title|description|date|week|draft|credit|marp|theme): .*\n)+---/;

export interface SettingsBlock {
  fields: Fields;
  end: number;
}

/** The settings between two lines of dashes at the top of a file. */
export function readFrontMatter(text: string, reporter: Reporter): SettingsBlock {
  const none = { fields: Fields.parse('', 1, reporter), end: 0 };
  const opening = /^\s*---+[ \t]*$/my.exec(text)?.[0];
  if (!opening) {
    if (LACKS_OPENING.test(text))
      reporter.error(
        1,
        'The front matter has no opening line.',
        'Put a line of --- above its first setting.',
      );
    return none;
  }
  const line = opening.split('\n').length;
  const block = find(YAML_BLOCK, text, opening.length);
  const yaml = block?.[1] ?? text.slice(opening.length + 1);
  // A file may also open with a slide break.
  if (yaml.trim() !== '' && !STARTS_WITH_SETTING.test(yaml)) return { ...none, end: opening.length };
  if (!block || holdsSlide(yaml)) {
    reporter.error(line, 'The front matter is never closed.', 'Put a line of --- after its last setting.');
    return { ...none, end: opening.length };
  }
  return { fields: Fields.parse(yaml, line + 1, reporter), end: opening.length + block[0].length };
}

/** YAML would take a heading for a comment, and so lose the first slide without a word. */
function holdsSlide(yaml: string): boolean {
  const heading = /\n\n#+ (?![a-z]\w*:).*\n(?=\n)/.exec(yaml);
  return heading !== null && !/^\s*(?:#.*\n\s*)*[a-z]\w*:/.test(yaml.slice(heading.index));
}

/** Slidev gives any slide settings of its own, straight after the break. */
export function readSlideSettings(
  text: string,
  at: number,
  line: number,
  reporter: Reporter,
): SettingsBlock | undefined {
  const isBare = find(/\n(?:#.*\n)*[a-z][\w-]*:\s/y, text, at);
  const block = find(isBare ? YAML_BLOCK : FENCED_YAML, text, at);
  if (!block) return undefined;
  const [whole, yaml = ''] = block;
  const firstLine = line + whole.split('\n').length - yaml.split('\n').length;
  return { fields: Fields.parse(yaml, firstLine, reporter), end: at + whole.length };
}

export function breaksSlide(text: string, mark: Mark, dialect: Dialect): boolean {
  const ruler = text.slice(mark.start, mark.end).trimEnd();
  if (dialect === 'slidev') return ruler.startsWith('---');
  const isRule = !ruler.includes('=') && !underlinedHeading(text, mark);
  if (dialect === 'marp') return isRule && !(/^ {2}/.test(ruler) && isInList(text, mark.start));
  // Markdown would make a heading of the line above three dashes, which no author of slides means.
  return /^\s*---\u200b*$/.test(ruler) || (isRule && /^\s*-{4,}$/.test(ruler));
}

/** The heading that Markdown makes of the paragraph above a line of dashes or equals signs. */
export function underlinedHeading(text: string, ruler: Mark): { start: number; depth: number } | undefined {
  const sign = /^\s*([-=])\1*\s*$/.exec(text.slice(ruler.start, ruler.end))?.[1];
  let { start } = ruler;
  while (sign && start > 0) {
    const above = text.lastIndexOf('\n', start - 2) + 1;
    const row = text.slice(above, start - 1);
    // Text straight under a list, a quotation or a table still belongs to it.
    if (/^(?:[-*+] +[^-*\s]|\d+[.)] |[>|]| {2,}\S)/.test(row)) return undefined;
    if (/^(?:#+ |<|```|~~~|\$\$|[-*_=\s]*$)|>$/.test(row)) break;
    start = above;
  }
  return start < ruler.start ? { start, depth: sign === '=' ? 1 : 2 } : undefined;
}

function isInList(text: string, at: number): boolean {
  const above = text.slice(Math.max(0, at - 2000), at).split('\n');
  return /^(?:[-*+]|\d+[.)]) /.test(above.findLast((row) => /^\S/.test(row)) ?? '');
}
