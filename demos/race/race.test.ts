import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepOpen } from '../lib/transports/network.ts';
import { simulatedNetwork } from '../lib/transports/simulated.ts';
import { INTERVALS, MOST_POLLERS } from './heat.ts';
import { Racer } from './racer.ts';
import createService from './service.ts';

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(
  () =>
    void vi.useFakeTimers({
      toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
    }),
);
afterEach(() => void vi.useRealTimers());

/** A race with one phone for each one-way delay. */
async function openRace(delays) {
  const recorded = [];
  const service = createService({ act: async (...call) => void recorded.push(call) });
  const deck = simulatedNetwork(service, { id: 'deck', role: 'presenter' }, () => 0);
  const race = {
    fire: (interval = 1000) =>
      void deck.fetch(deck.url('fire', { activity: 'mine', interval }), { method: 'POST' }),
    ask: (id, path, init) => service.fetch(new Request(deck.url(path), init), { id, role: 'student' }),
    async join(id, delay) {
      const racer = new Racer();
      const stop = racer.start(simulatedNetwork(service, { id, role: 'student' }, delay));
      await pass(delay() + 1);
      return { state: racer.state, stop };
    },
    phones: [],
    recorded,
  };
  keepOpen(deck.WebSocket, () => deck.url('watch'), {
    message: (text) => Object.assign(race, JSON.parse(text)),
  });
  for (const index of delays.keys()) race.phones.push(await race.join(`phone${index}`, () => delays[index]));
  await pass(2000);
  return race;
}

test('the server finds each phone’s one-way delay without the phone’s clock', async () => {
  const race = await openRace([20, 40, 150, 300]);
  race.fire();
  await pass(6000);
  const [polling, ...pushed] = race.heat.lanes;
  expect(race.heat.phase).toBe('done');
  expect(pushed.map(({ times }) => times)).toEqual([[40], [150], [300]]);
  expect(pushed.map(({ requests, held }) => [requests, held])).toEqual([
    [0, 1],
    [0, 1],
    [0, 1],
  ]);
  expect(polling).toMatchObject({ phones: 1, held: 0 });
  expect(polling.times[0]).toBeLessThanOrEqual(1060);
  expect(polling.requests).toBeGreaterThanOrEqual(3);
  expect(race.phones[2].state.value).toMatchObject({ phase: 'landed', lane: 'websocket', ms: 150 });
});

test('a second heat times its own message, and firing during a heat does nothing', async () => {
  const delays = [20, 20, 20, 20];
  const race = await openRace(delays);
  race.fire();
  await pass(1500);
  const { id } = race.heat;
  race.fire();
  await pass(5000);
  expect(race.heat).toMatchObject({ id, phase: 'done' });
  delays.fill(70);
  race.fire();
  await pass(6000);
  expect(race.heat.lanes.slice(1).map(({ times }) => times)).toEqual([[70], [70], [70]]);
  expect(race.heat.lanes[0].times).toHaveLength(1);
});

test('each heat that had phones in it is handed to the activity that fired it', async () => {
  const race = await openRace([]);
  race.fire();
  await pass(6000);
  await race.join('late', () => 5);
  race.fire();
  await pass(6000);
  const { id, lasted, lanes } = race.heat;
  expect(race.recorded).toEqual([['mine', 'record', { id, lasted, lanes }]]);
});

test('a phone that falls silent counts as a miss, and 300 phones spend few requests even then', async () => {
  const delays = Array(300).fill(5);
  const race = await openRace(delays);
  expect(race.seated).toEqual({ polling: MOST_POLLERS, sse: 84, websocket: 83, liveview: 83 });
  race.fire(INTERVALS.least);
  await pass(1500);
  delays[1] = 60_000;
  await pass(7000);
  expect(race.heat.lanes.map(({ phones, times }) => phones - times.length)).toEqual([0, 1, 0, 0]);
  expect(race.heat.lanes[0].requests).toBeLessThanOrEqual(MOST_POLLERS * 17);
});

test('a polling phone asks for nothing between heats', async () => {
  const race = await openRace([20]);
  expect(vi.getTimerCount()).toBe(0);
  race.fire();
  await pass(6000);
  expect(race.phones[0].state.value.phase).toBe('landed');
  expect(vi.getTimerCount()).toBe(0);
});

test('a student has one seat, and can neither fire, post nor take another lane', async () => {
  const race = await openRace([5]);
  await race.join('phone0', () => 5);
  await pass(500);
  expect(race.phones[0].state.value.phase).toBe('elsewhere');
  expect(race.seated).toEqual({ polling: 1, sse: 0, websocket: 0, liveview: 0 });
  expect((await race.ask('phone0', 'fire?interval=1000', { method: 'POST' })).status).toBe(403);
  expect((await race.ask('phone0', 'polling', { method: 'POST', body: 'text=Go' })).status).toBe(400);
  expect((await race.ask('phone0', 'sse')).status).toBe(404);
});
