import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MOST_UNSENT, PING, PING_EVERY, PONG } from '../room/protocol/messages.ts';
import { connectLive } from './live.ts';

// These tests are about time, so the clock and the socket are made by hand. tests/room-link.test.ts uses real ones.
let sockets, page, link;

/** Node would stamp it by the real clock. */
const stamped = (event) => Object.defineProperty(event, 'timeStamp', { value: performance.now() });
const messageOf = (data) => stamped(new MessageEvent('message', { data }));

class HandSocket extends EventTarget {
  readyState = 0;
  sent = [];
  send = (text) => this.sent.push(text);
  close = () => (this.readyState = 3);
  hear = (data) => this.dispatchEvent(messageOf(data));

  constructor() {
    super();
    sockets.push(this);
  }

  welcome() {
    this.readyState = 1;
    this.dispatchEvent(stamped(new Event('open')));
    this.hear(JSON.stringify([{ type: 'welcome', now: Date.now() + 5000 }]));
  }
}

const pass = (time) => vi.advanceTimersByTimeAsync(time);
const wake = () => page.dispatchEvent(new Event('visibilitychange'));

beforeEach(async () => {
  vi.useFakeTimers();
  [sockets, page] = [[], new EventTarget()];
  vi.stubGlobal('WebSocket', HandSocket);
  vi.stubGlobal('document', page);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('fetch', async () => ({ ok: true, json: async () => ({ class: 'class' }) }));
  const forbidden = () => {
    throw new Error('This browser allows no storage.');
  };
  const storage = { getItem: forbidden, setItem: forbidden, removeItem: forbidden };
  link = connectLive({ origin: 'http://hall.test', credentials: { as: 'student', code: 'BCDFGH' }, storage });
  await pass(10);
  sockets[0].welcome();
});

afterEach(() => {
  link.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('it works without storage, and keeps the room’s time', () => {
  expect([link.status.value, link.now() - Date.now()]).toEqual(['online', 5000]);
});

test('a welcome that came before the page’s script still gives the room’s time, and the next ping’s', async () => {
  const socket = Object.assign(new HandSocket(), { readyState: 1 });
  const welcome = messageOf(JSON.stringify([{ type: 'welcome', now: Date.now() }]));
  const events = [stamped(new Event('open')), welcome];
  await pass(4000);
  const entry = { classId: 'class', proof: { as: 'student', secret: 'secret' } };
  const headStart = { code: 'BCDFGH', socket, entry, events };
  const late = connectLive({ origin: 'http://hall.test', credentials: { as: 'student' }, headStart });
  await pass(10);
  expect([late.status.value, late.now() - Date.now(), socket.sent]).toEqual(['online', 0, []]);
  await pass(PING_EVERY - 4000);
  expect(socket.sent).toEqual([PING]);
  late.close();
});

test('each ping follows a pong, and a socket that gives none is replaced', async () => {
  await pass(PING_EVERY + 3000);
  sockets[0].hear(PONG);
  await pass(PING_EVERY - 1);
  expect(sockets[0].sent.filter((text) => text === PING)).toHaveLength(1);
  await pass(9000);
  expect([link.status.value, sockets.length]).toEqual(['offline', 2]);
});

test('an action that gets no answer shows the link as stalled, and has the socket replaced before the heartbeat would', async () => {
  void link.act('poll', 'vote', 1);
  await pass(3000);
  expect([link.status.value, link.stalled.value]).toEqual(['online', true]);
  sockets[0].hear(PONG);
  expect(link.stalled.value).toBe(false);
  void link.act('poll', 'vote', 2);
  await pass(8500);
  expect([link.status.value, link.stalled.value, sockets.length]).toEqual(['offline', false, 2]);
});

test('on waking it tests the socket, and sends unanswered actions again in order', async () => {
  void link.act('poll', 'vote', 1);
  const renaming = link.command({ name: 'rename', to: 'Ann' });
  wake();
  await pass(2000);
  void link.act('poll', 'vote', 2);
  sockets[1].welcome();
  expect(sockets[1].sent.slice(1).map((text) => JSON.parse(text).input)).toEqual([1, 2]);
  expect(sockets[1].sent[1]).toBe(sockets[0].sent[1]);
  expect(await renaming).toMatchObject({ reason: 'offline' });
});

test('a socket that is stuck closing is given up at once, so nothing waits on it or jumps the queue', async () => {
  void link.act('poll', 'vote', 1);
  const renamed = vi.fn();
  void link.command({ name: 'rename', to: 'Ann' }).then(renamed);
  sockets[0].readyState = 2;
  wake();
  await pass(10);
  expect(link.status.value).toBe('offline');
  expect(renamed).toHaveBeenCalledWith(expect.objectContaining({ reason: 'offline' }));
});

test('waking cuts short the wait between attempts', async () => {
  for (let failures = 0; failures < 10; failures++) {
    await pass(3100);
    sockets.at(-1).readyState = 3;
    sockets.at(-1).dispatchEvent(new Event('close'));
  }
  await pass(100);
  expect(sockets).toHaveLength(10);
  page.dispatchEvent(new Event('online'));
  await pass(5);
  expect(sockets).toHaveLength(11);
});

test('unanswered actions are bounded', async () => {
  for (let n = 0; n < MOST_UNSENT; n++) void link.act('poll', 'vote', n);
  expect(await link.act('poll', 'vote', 0)).toMatchObject({ reason: 'too-many' });
});

test('closing leaves no timer and no socket', async () => {
  link.close();
  wake();
  await pass(60_000);
  expect([vi.getTimerCount(), sockets.length]).toEqual([0, 1]);
});

test('a phone gets no Room and no zod, in under 7 kB', async () => {
  vi.useRealTimers();
  const { outputFiles, metafile } = await build({
    entryPoints: [`${import.meta.dirname}/live.ts`],
    external: ['@preact/signals'],
    format: 'esm',
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs).join()).not.toMatch(/zod|room\/room\.ts/);
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(7000);
});
