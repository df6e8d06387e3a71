import { faultIn, tidy } from '../board/text.ts';
import { MOST_OPTIONS as MOST_WITH_ANSWER } from '../question/marking.ts';
import { LONGEST_OPTION, MOST_OPTIONS } from './limits.ts';

/** A vote on the spot, as the lecturer has typed it. */
export interface Draft {
  question: string;
  lines: string;
  /** The right option's text, so that it follows its line. It is empty if there is no right answer. */
  right: string;
}

const isBlank = (text: string): boolean => faultIn(text, Infinity) !== undefined;

export function optionsIn(lines: string): string[] {
  return lines
    .split('\n')
    .filter((line) => !isBlank(line))
    .map((line) => tidy(line).normalize('NFC'));
}

/** Why the vote cannot start, if it cannot. Case tells options apart, as it does "string" and "String". */
export function faultInDraft({ question, lines, right }: Draft): string | undefined {
  const options = optionsIn(lines);
  const most = right ? MOST_WITH_ANSWER : MOST_OPTIONS;
  if (isBlank(question)) return 'Write the question first.';
  if (options.length < 2 || options.length > most) return `Give from 2 to ${most} options, one on each line.`;
  const long = options.findIndex((text) => text.length > LONGEST_OPTION);
  if (long >= 0) return `Option ${long + 1} is too long. Shorten it to ${LONGEST_OPTION} characters.`;
  const repeated = options.find((text, index) => options.indexOf(text) < index);
  if (repeated) return `“${repeated}” is there twice. Make each option different.`;
  if (right && !options.includes(right)) return 'The right answer is no longer an option. Choose it again.';
  return undefined;
}
