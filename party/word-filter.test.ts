import { expect, test } from 'vitest';
import { doubtful } from './word-filter.ts';

test('swearing is held, however it is spelt', () => {
  expect(
    ['This is shit', 'sh1t', 'FUCK', 'sh\u200bit', 'sh\u00adit'].filter((text) => !doubtful(text)),
  ).toEqual([]);
});

test('no number is', () => {
  const posts = Array.from({ length: 10_000 }, (_, number) => `Why does line ${number} fail?`);
  expect(posts.filter(doubtful)).toEqual([]);
});
