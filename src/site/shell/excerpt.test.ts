import { expect, test } from 'vitest';
import { withoutHeading } from './excerpt.ts';

test.each([
  ['The <mark>idea.</mark> Keep a copy.', 'The idea', 'Keep a copy.'],
  ['Q &amp; <mark>A.</mark> Ask.', 'Q & A', 'Ask.'],
  ['<mark>Caching.</mark>', 'Caching', ''],
  ['The ideal <mark>cache</mark>', 'The idea', 'The ideal <mark>cache</mark>'],
])('%j under %j', (excerpt, heading, shown) => {
  expect(withoutHeading(excerpt, heading)).toBe(shown);
});
