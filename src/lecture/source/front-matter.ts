import type { Reporter } from '../problem.ts';
import { Fields } from '../settings/fields.ts';
import { find } from './text.ts';

/** From the end of an opening line of dashes to the end of the closing one. It captures the lines between. */
export const YAML_BLOCK = /\n((?:.*\n)*?)(?:---+|\.\.\.)[ \t]*$/my;
const STARTS_WITH_SETTING = /^(?:\n*(?!\n)|(?:#.*\n+)+(?=[a-z]))[ \t]*["']?[\w$][\w -]*["']?[ \t]*:/;
const LACKS_OPENING =
  /^\s*(?:(?:title|description|date|week|due|draft|release|answers|credit|marp|theme): .*\n)+---/;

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
        'release',
      );
    return none;
  }
  const line = opening.split('\n').length;
  const block = find(YAML_BLOCK, text, opening.length);
  const yaml = block?.[1] ?? text.slice(opening.length + 1);
  // A file may also open with a slide break.
  if (yaml.trim() !== '' && !STARTS_WITH_SETTING.test(yaml)) return { ...none, end: opening.length };
  if (!block || holdsSlide(yaml)) {
    reporter.error(
      line,
      'The front matter is never closed.',
      'Put a line of --- after its last setting.',
      'release',
    );
    return { ...none, end: opening.length };
  }
  return { fields: Fields.parse(yaml, line + 1, reporter), end: opening.length + block[0].length };
}

/** YAML would take a heading for a comment, and so lose the first slide without a word. */
function holdsSlide(yaml: string): boolean {
  const heading = /\n\n#+ (?![a-z]\w*:).*\n(?=\n)/.exec(yaml);
  return heading !== null && !/^\s*(?:#.*\n\s*)*[a-z]\w*:/.test(yaml.slice(heading.index));
}
