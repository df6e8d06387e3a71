import { EventSource } from 'eventsource';
import { expect, test, vi } from 'vitest';
import { median, MOST_POLLERS } from '../../demos/race/heat.ts';
import { Racer } from '../../demos/race/racer.ts';
import { keepOpen, realNetwork } from '../../demos/lib/transports/network.ts';
import { connectLive } from '../../src/client/live.ts';
import { onCleanUp, startClass, week9Widgets } from '../support/index.ts';

const PHONES = 300;
const LECTURE = '---\ntitle: Race\n---\n\n## Race\n\n<Race />\n\n<Vote id="during">\n- Yes\n- No\n</Vote>\n';
const patiently = { timeout: 60_000 };

test('300 phones race, and votes cast meanwhile reach the screen before the race ends', async () => {
  vi.stubGlobal('EventSource', EventSource);
  const hall = await startClass({ files: { ...week9Widgets(), 'slides/one.mdx': LECTURE } });
  async function join(credentials) {
    const link = connectLive({ origin: hall.origin, credentials });
    onCleanUp(() => link.close());
    await expect.poll(() => link.status.value, patiently).toBe('online');
    return link;
  }

  const deck = await join({ as: 'deck', lecture: hall.lecture, key: hall.key });
  await deck.command({ name: 'goto', slide: 'race', step: 0 });
  const phones = await Promise.all(
    Array.from({ length: PHONES }, () => join({ as: 'student', code: hall.code })),
  );
  const racers = phones.map((link) => {
    const racer = new Racer();
    onCleanUp(racer.start(realNetwork(link, 'race')));
    return racer;
  });
  await expect
    .poll(() => racers.filter(({ state }) => state.value.phase === 'waiting').length, patiently)
    .toBe(PHONES);

  let heat;
  const network = realNetwork(deck, 'race');
  const watching = keepOpen(WebSocket, () => network.url('watch'), {
    message: (text) => ({ heat } = JSON.parse(text)),
  });
  onCleanUp(watching.close);

  // Each phone votes at the busiest moment: just as the race's message lands on it.
  const votedAt = [];
  const shownAt = [];
  for (const [index, { state }] of racers.entries()) {
    let voted = false;
    state.subscribe(({ phase }) => {
      if (phase !== 'landed' || voted) return;
      voted = true;
      votedAt.push(performance.now());
      void phones[index].act('during', 'vote', { option: index % 2 });
    });
  }
  let firstShownDuring;
  deck.activity('during').subscribe((feed) => {
    if (feed?.view.total > 0) firstShownDuring ??= heat.phase;
    while (shownAt.length < feed?.view.total) shownAt.push(performance.now());
  });

  await fetch(network.url('fire', { activity: 'race', interval: 2500 }), { method: 'POST' });
  await expect.poll(() => heat?.phase, patiently).toBe('done');
  await expect.poll(() => shownAt.length, patiently).toBe(PHONES);

  const [polling, ...pushed] = heat.lanes;
  expect(firstShownDuring).not.toBe('done');
  expect(heat.lanes.map(({ times }) => times.length)).toEqual([MOST_POLLERS, 84, 83, 83]);
  expect(heat.lanes.map(({ held }) => held)).toEqual([0, 84, 83, 83]);
  expect(polling.requests).toBeLessThanOrEqual(MOST_POLLERS * 5);
  for (const { times } of pushed) expect(median(times)).toBeLessThan(median(polling.times));

  const { id, lasted, lanes } = heat;
  await expect.poll(() => deck.activity('race').value?.view.result, patiently).toEqual({ id, lasted, lanes });
  console.table(
    lanes.map(({ times, ...cost }) => ({ ...cost, median: median(times), slowest: Math.max(...times) })),
  );
  console.log(
    `Slowest vote to the screen: ${Math.round(Math.max(...shownAt.map((at, index) => at - votedAt[index])))} ms`,
  );
});
