import { expect, test } from 'vitest';
import { commonestMistake, discussions, missed } from './teach-again.ts';

const round = (activity, right, turned?) => ({ activity, score: { answered: 10, right, turned } });
const results = [
  round('mended', 2),
  round('mended', 9, { right: 7, wrong: 0 }),
  round('shaky', 6),
  { activity: 'vote' },
  round('reset', 8),
  round('reset', 1),
  round('fine', 7),
];

test('a question is judged by its last round, and the worst comes first', () => {
  expect(missed(results).map(({ activity }) => activity)).toEqual(['reset', 'shaky']);
});

test('a reset is no discussion', () => {
  expect(discussions(results)).toEqual([results.slice(0, 2)]);
});

test('the commonest mistake is one answer, and not all the rest together', () => {
  const rows = [
    { label: 'a → b', count: 9, correct: true },
    { label: 'b → a', count: 2, correct: false },
    { label: 'Other orders', count: 5, correct: false, isRest: true },
  ];
  expect(commonestMistake({ rows }).label).toBe('b → a');
});
