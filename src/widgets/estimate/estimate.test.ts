import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { askTag, compileTag } from '../../../tests/fixtures/questions.ts';
import { useFakeTime } from '../../../tests/fixtures/room/classroom.ts';
import { positionOn, ticksOf } from './axis.ts';
import { distributionOf, estimateResults } from './distribution.ts';
import { marking } from './marking.ts';
import { formatNumber, readNumber } from './numbers.ts';

useFakeTime();

test.each([
  [
    12.5,
    ['12.5', '12,5', ' +12.50 ', '１２．５', '١٢٫٥', '25/2', '12 1/2', '12½', '1.25e1', '12,5 ms', '12.5ms'],
  ],
  [
    1000,
    ['1e3', '1E+3', '1,000', '1 000', '1\u202f000', '1’000', '10^3', '10³', '10**3', '1 × 10^3', '1x10³'],
  ],
  [0.5, ['1/2', '1 / 2', '½', '.5', ',5', '0,500', '5e-1', '5·10⁻¹', '2^-1', '1,5/3']],
  [-4, ['−4', '-4', '– 4', '-8/2', '-2^2']],
  [-1.5, ['-1½', '-1 1/2']],
  [1234567.5, ['1,234,567.5', '1.234.567,5', '1 234 567,5', '12,34,567.5']],
  [1234.5, ['1.234,5', '1,234.5']],
  [3.142, ['3.142']],
  [1234.567, ['1234,567', '1,234.567']],
  [0, ['0', '-0', '000']],
])('%d may be typed as %j', (value, spellings) => {
  expect(spellings.map((text) => readNumber(text, 'ms'))).toEqual(spellings.map(() => value));
});

test.each([
  '',
  '-',
  '.',
  'twelve',
  '12 s',
  '5k',
  '50%',
  '1/0',
  '1e999',
  '1 2',
  '1,2,3',
  '1.2.3',
  '3-5',
  '1/2/3',
  '0x10',
  '--4',
  'e5',
  'Infinity',
])('%j is not read as a number', (text) => expect(readNumber(text, 'ms')).toBeUndefined());

const number = fc.double({ min: -1e99, max: 1e99, noNaN: true }).filter((value) => Math.abs(value) > 1e-200);

test('a number that is typed as it was shown is read as the same number', () => {
  const holds = fc.property(
    fc.oneof(
      number,
      fc.integer().map((value) => value / 1000),
    ),
    (value) => {
      expect(readNumber(formatNumber(value, 'm/s'), 'm/s')).toBe(Number(value.toPrecision(12)));
    },
  );
  fc.assert(holds, { seed: 19, numRuns: 500 });
});

test.each([
  ['answer={12.4} within={0.2}', ['12.2', '12.6', '62/5'], ['12.19', '12.61', '-12.4']],
  ['answer={0.3}', ['3/10', '3e-1'], ['0.3001', '1/3']],
  ['answer={-200} within="10%"', ['-180', '-220'], ['-179', '200']],
  ['answer={6.6e-34} within={1e-35}', ['6.7e-34'], ['0', '6.8e-34']],
  ['answer={0}', ['0'], ['1e-20']],
  ['answer={4294967296}', ['2^32'], ['4294967295']],
])('with %s, %j are right and %j are not', async (attributes, right, wrong) => {
  const asked = await askTag(`<Estimate ${attributes} />`);
  await asked.answers(...[...right, ...wrong].map((text) => ({ text })));
  expect(asked.marks().map((mark) => mark.right)).toEqual([
    ...right.map(() => true),
    ...wrong.map(() => false),
  ]);
});

test('the room refuses what is not a number, and keeps the earlier answer', async () => {
  const asked = await askTag('<Estimate answer={4} unit="km" />');
  const [ann] = await asked.answers({ text: '4' });
  expect(await ann.act('it', 'answer', { text: '4 miles', value: 5 })).toBe('refused');
  expect([ann.last('refused').message, ann.own('it').value]).toEqual([expect.stringContaining('in km'), 4]);
});

function summarised(values, right) {
  const all = values.map((value) => ({ answer: { value }, right: marking.isRight({ value }, right) }));
  const context = { all, right, question: { unit: '' } };
  return { ...distributionOf(all, context), rows: estimateResults(all, context) };
}

test('one wild guess does not squeeze the rest together', () => {
  const { axis, higher, median, rows } = summarised([9, 11, 12, 12.4, 14, 14.5, 1e9], {
    value: 12,
    within: 0.5,
  });
  expect([ticksOf(axis), higher, median]).toEqual([[8, 10, 12, 14, 16], 1, 12.4]);
  expect(rows.map(({ label, count }) => `${label}: ${count}`)).toEqual([
    '9: 1',
    '11: 1',
    '12 ± 0.5: 2',
    '14 to 14.5: 2',
    '1\u202f000\u202f000\u202f000: 1',
  ]);
});

test('guesses that differ by orders of magnitude are drawn by them', () => {
  const { axis } = summarised([30, 500, 2000, 80_000], { value: 1000, within: 0 });
  expect(ticksOf(axis)).toEqual([10, 100, 1000, 10_000, 100_000]);
});

test('whatever the answers, each is counted once, and the right one lies on an axis with few labels', () => {
  const value = fc.oneof(number, fc.integer({ min: -3, max: 3 }), fc.constant(5e-324));
  const holds = fc.property(fc.array(value), value, value, (values, answer, within) => {
    const { axis, counts, lower, higher, rows } = summarised(values, {
      value: answer,
      within: Math.abs(within),
    });
    const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
    expect([sum([...counts, lower, higher]), sum(rows.map(({ count }) => count))]).toEqual([
      values.length,
      values.length,
    ]);
    expect(Math.abs(positionOn(axis, answer) - 0.5)).toBeLessThan(0.5);
    expect(ticksOf(axis).length).toBeOneOf([2, 3, 4, 5, 6, 7]);
  });
  fc.assert(holds, { seed: 19, numRuns: 1000 });
});

test.each([
  ['9.8 m/s^2', 'm/s²', 9.8],
  ['9.8 m/s2', 'm/s²', 9.8],
  ['5 \u03bcs', '\u00b5s', 5],
  ['20°', '°C', 20],
  ['-$5', '$', -5],
  ['5 ms', '\u00b5s', undefined],
])('%j in %s is read as %s', (typed, unit, value) => {
  expect(readNumber(typed, unit)).toBe(value);
});

test.each([
  ['de', '5,696', 5.696],
  ['de', '1,500,000', 1_500_000],
  ['de', '1.234,567', 1234.567],
  ['fr', '1,602e-19', 1.602e-19],
  ['en', '5,696', 5696],
])('in a lecture in %s, %s is %d', async (language, text, value) => {
  const { settings } = await compileTag('<Estimate answer={1} />', {
    'course.yaml': `language: ${language}`,
  });
  expect(marking.read({ text }, settings).value).toBe(value);
});
