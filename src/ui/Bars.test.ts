import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { Bars } from './Bars.tsx';

test.each([
  { counts: [299, 1, 0], shares: ['>99%', '<1%', '0%'] },
  { counts: [300, 0], shares: ['100%', '0%'] },
  { counts: [2, 1], shares: ['67%', '33%'] },
  { counts: [0, 0], shares: ['0%', '0%'] },
])('a tally of $counts reads $shares', ({ counts, shares }) => {
  const html = render(h(Bars, { rows: counts.map((count) => ({ label: 'An option', count })) }));
  expect(html.replaceAll('&lt;', '<').match(/(?<="bars-share">).+?%/g)).toEqual(shares);
});
