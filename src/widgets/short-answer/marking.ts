import { faultIn, tidy } from '../board/text.ts';
import type { Written } from '../question-base/kind.ts';
import type { Marking } from '../question-base/marking.ts';
import { bare, fold, normalise } from '../word-cloud/words.ts';
import type { Groups } from './groups.ts';

export const LONGEST_ANSWER = 80;

export interface ShortAnswer {
  /** With `exact`, case and punctuation count. */
  question: { exact: boolean };
  input: { text: string };
  answer: Written;
  right: Written[];
  summary: Groups;
}

export function keyOf(text: string, exact: boolean): string {
  return exact ? normalise(text) : fold(text);
}

export const marking: Marking<ShortAnswer> = {
  read(input, { exact }) {
    const fault = faultIn(input.text, LONGEST_ANSWER);
    if (fault) return { refused: fault };
    const text = tidy(input.text);
    return { text, key: keyOf(text, exact) };
  },
  textOf: ({ text }, { exact }) => (exact ? text : bare(text)),
  isRight: ({ key }, right) => right.some((accepted) => accepted.key === key),
};
