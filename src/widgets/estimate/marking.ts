import type { Marking } from '../question-base/marking.ts';
import type { Distribution } from './distribution.ts';
import { formatNumber, readNumber } from './numbers.ts';

const LONGEST = 60;
/** In binary, 12.4 − 12.2 is a little more than 0.2. */
const ROUNDING = 1e-13;

export interface Estimate {
  question: { unit: string; decimalComma?: boolean };
  input: { text: string };
  answer: { text: string; value: number };
  right: { value: number; within: number };
  summary: Distribution;
}

export const marking: Marking<Estimate> = {
  read({ text }, { unit, decimalComma }) {
    if (!text.trim()) return { refused: 'Type a number first.' };
    const value = text.length > LONGEST ? undefined : readNumber(text, unit, decimalComma);
    if (value !== undefined) return { text, value };
    return { refused: `That is not a number. Type one such as 12.5, 1/2 or 3e8${unit && `, in ${unit}`}.` };
  },
  textOf: ({ value }, { unit }) => formatNumber(value, unit),
  numberOf: ({ value }) => value,
  isRight: ({ value }, right) =>
    Math.abs(value - right.value) <= right.within + ROUNDING * (Math.abs(right.value) + right.within),
};

/** Such as "12.4 ± 0.2 ms". */
export function rightInWords({ value, within }: Estimate['right'], unit: string): string {
  return within > 0 ? `${formatNumber(value)} ± ${formatNumber(within, unit)}` : formatNumber(value, unit);
}
