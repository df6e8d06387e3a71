import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { Bars } from '../../src/ui/Bars.tsx';
import { soloActivity } from '../../tests/fixtures/console/solo-activity.ts';
import race from './activity.ts';
import { RACE_LANES } from './heat.ts';

function heat(id, times) {
  const lanes = RACE_LANES.map((lane) => ({ lane, phones: 4, times, requests: 0, bytes: 90, held: 4 }));
  return { id, lasted: 4000, lanes };
}

test('a heat that is recorded twice is kept once, and the next has a round of its own', async () => {
  const { join, presenter, screen } = await soloActivity(race, { settings: { interval: 1000 } });
  const student = join();
  await presenter.act('record', heat(1, [5]));
  await presenter.act('record', heat(1, [5]));
  await presenter.act('record', heat(2, [1200, 30, 1000]));
  expect((await student.act('record', heat(3, [1]))).ok).toBe(false);

  await expect.poll(() => screen.view.result?.id).toBe(2);
  expect(screen.link.activity('it').value.round).toBe(2);
  await expect
    .poll(() => student.view.summary[0])
    .toEqual({ lane: 'polling', phones: 4, inTime: 2, median: 1000 });
});

test('the report gives each lane’s share of its own phones, and not of the whole race', () => {
  const result = heat(1, [5]);
  for (const [index, phones] of [1, 1, 2, 4].entries()) result.lanes[index].phones = phones;
  const context = { state: { result }, earlier: [] };
  const bars = renderToString(h(Bars, { rows: race.results(context), total: race.participants(context) }));
  expect(bars.match(/\d+%/g)).toEqual(['100%', '100%', '50%', '25%']);
});
