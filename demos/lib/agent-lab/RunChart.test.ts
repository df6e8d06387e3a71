import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { playToEnd } from './play.ts';
import { RunChart } from './RunChart.tsx';

const chartOf = async (scenario) => renderToString(h(RunChart, { tree: (await playToEnd(scenario)).list() }));

test('each child hangs under the agent that started it, and shows its report', async () => {
  const chart = await chartOf('workers');
  const outline = [...chart.matchAll(/<(\/?)ul>|data-agent="([^"]+)"/g)].map(
    ([, closes, agent]) => agent ?? (closes ? ')' : '('),
  );
  expect(outline.join('').replace(/-\d/g, '')).toBe('(main(worker(scout)worker(scout)))');
  expect(chart).toContain('Room C now closes at 20:00.');
});

test('the meter of whoever reads the log is most of the way full, and no other is', async () => {
  const sharesIn = (chart) => [...chart.matchAll(/--share:([\d.]+)/g)].map(([, share]) => Number(share));
  const [[main, scout], [alone]] = (await Promise.all(['scout', 'alone'].map(chartOf))).map(sharesIn);
  expect(main).toBeLessThan(0.2);
  for (const share of [scout, alone]) expect(share).toBeGreaterThan(0.7);
  expect(alone).toBeLessThan(1);
});

test('a refusal stays in sight after the agent has gone on', async () => {
  expect(await chartOf('six-deep')).toContain('Agents may nest only 6 deep.');
});
