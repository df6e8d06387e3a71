import type { Marking } from '../question-base/marking.ts';

export const MOST_OPTIONS = 8;

export interface MultipleChoice {
  question: { options: string[]; several: boolean; pictures?: string[] };
  input: { chosen: number[] };
  answer: { chosen: number[] };
  right: number[];
  summary: { total: number; counts: number[] };
}

export const marking: Marking<MultipleChoice> = {
  read(input, { options, several }) {
    const chosen = [...new Set(input.chosen)].sort((a, b) => a - b);
    if (chosen.some((option) => !(option in options))) return { refused: 'That is not one of the options.' };
    if (!several && chosen.length !== 1) return { refused: 'Choose one option.' };
    return { chosen };
  },
  isBlank: ({ chosen }) => chosen.length === 0,
  textOf: ({ chosen }, { options }) => chosen.map((option) => options[option]).join('; '),
  isRight: ({ chosen }, right) =>
    chosen.length === right.length && right.every((option) => chosen.includes(option)),
};
