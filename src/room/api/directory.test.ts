import { beforeEach, expect, test, vi } from 'vitest';
import { answer } from './rpc.ts';
import { Directory } from './directory.ts';
import {
  attach,
  hostWith,
  keys,
  pass,
  proofOf,
  useFakeTime,
} from '../../../tests/fixtures/room/classroom.ts';
import { lectureWith } from '../../../tests/fixtures/room/lecture.ts';
import { fromOurPage, respondSafely } from './http.ts';
import { memoryStore } from '../state/storage.ts';
import { SigningKeys } from './keys.ts';
import { initialRows } from '../state/class-state.ts';
import { LIMITS, TIMES } from '../limits.ts';
import { Room } from '../room.ts';
import { createRoutes } from './routes.ts';

useFakeTime();

let rooms, rows, routes, opened;

async function callRoom(id, name, ...args) {
  if (name === 'open') return rooms.set(id, new Room(hostWith(memoryStore()), initialRows(args[0])));
  return name === 'erase' ? rooms.delete(id) : answer(rooms.get(id), { name, args });
}

function start(changes = {}, lecture = lectureWith()) {
  const host = { ...hostWith(memoryStore(rows), lecture), callRoom, ...changes };
  routes = createRoutes(new Directory(host, rows));
}

async function send(route, body?, key = 'the key') {
  const [method, path] = route.replace('ID', opened?.id).split(' ');
  const init = { method, headers: { Authorization: `Bearer ${key}` }, body: JSON.stringify(body) };
  const response = await respondSafely(() => routes(new Request(`http://server${path}`, init)));
  return { status: response.status, body: await response.json() };
}

/** Lets the clock run until the rooms have answered. */
async function ask(route, body?, key?) {
  let result;
  void send(route, body, key).then((answer) => (result = answer));
  return vi.waitUntil(() => result, { interval: 5, timeout: 20_000 });
}

const bodyOf = async (route, body?, key?) => (await ask(route, body, key)).body;
const openClass = (key?) => bodyOf('POST /api/classes', { lecture: 'one' }, key);

async function join(who) {
  const client = attach(() => rooms.get(opened.id), { ...proofOf(who), code: opened.code });
  await pass();
  return client;
}

beforeEach(async () => {
  [rooms, rows] = [new Map(), new Map()];
  start();
  opened = await openClass();
});

test.each([
  'POST /api/pairings',
  'GET /api/lectures/one',
  'POST /api/classes',
  'GET /api/classes',
  'GET /api/classes/ID',
  'POST /api/classes/ID/code',
  'POST /api/classes/ID/end',
  'PUT /api/classes/ID/publication',
  'DELETE /api/classes/ID/publication',
  'DELETE /api/classes/ID',
])('%s is the presenter’s alone', async (route) => {
  const body = route.startsWith('GET') ? undefined : { lecture: 'one' };
  const { ticket } = (await join('ann')).last('me').me;
  for (const key of ['', opened.code, opened.screenToken, ticket]) {
    expect(await ask(route, body, key)).toMatchObject({ status: 401, body: { reason: 'wrong-key' } });
  }
  expect((await ask(route, body)).status).toBe(200);
});

test('decks that open at once find one class', async () => {
  await ask('POST /api/classes/ID/end');
  const [first, second] = await Promise.all([openClass(), openClass()]);
  expect(first.id).toBe(second.id);
  expect(await bodyOf('GET /api/classes')).toMatchObject([{ id: first.id }, { endedAt: expect.any(Number) }]);
});

test('a class is resumed until it has been idle for 12 hours', async () => {
  await pass(TIMES.idleClassEnds - 60_000);
  const ann = await join('ann');
  await pass(TIMES.idleClassEnds - 60_000);
  start();
  expect(await openClass()).toEqual(opened);
  await pass(120_000);
  expect((await bodyOf('POST /api/join', { code: opened.code })).reason).toBe('wrong-code');
  expect(ann.last('bye').reason).toBe('ended');
  expect((await openClass()).id).not.toBe(opened.id);
});

test('a new key voids the old one, its screen token and its pairings, and keeps the class', async () => {
  const { code } = await bodyOf('POST /api/pairings');
  start({ keys: new SigningKeys('another key') });
  expect((await openClass()).reason).toBe('wrong-key');
  expect((await bodyOf('POST /api/screen', { lecture: 'one', token: opened.screenToken })).reason).toBe(
    'wrong-key',
  );
  expect((await bodyOf('POST /api/pair', { code })).reason).toBe('wrong-code');
  expect(await openClass('another key')).toMatchObject({ id: opened.id, code: opened.code });
});

test('a pairing code outlasts a restart, but not its five minutes', async () => {
  const [early, late] = [await bodyOf('POST /api/pairings'), await bodyOf('POST /api/pairings')];
  start();
  expect(await bodyOf('POST /api/pair', early)).toEqual({ key: 'the key' });
  await pass(TIMES.pairingLasts);
  expect((await bodyOf('POST /api/pair', late)).reason).toBe('wrong-code');
});

test('guessing makes each code from that address wait, and the right one still gets in', async () => {
  const guess = () => send('POST /api/join', { code: 'AAAAAA' });
  for (let n = 0; n < LIMITS.wrongCodes.burst; n++) await guess();
  const answered = vi.fn();
  const tries = [...Array.from({ length: 20 }, guess), send('POST /api/join', { code: opened.code })];
  for (const one of tries) void one.then(answered);
  await vi.waitUntil(() => vi.getTimerCount() + answered.mock.calls.length === tries.length, { interval: 0 });
  await pass(TIMES.longestGuessDelay - 1);
  expect(answered.mock.calls.length).toBeLessThan(5);
  await pass(1);
  expect(await tries.at(-1)).toEqual({ status: 200, body: { class: opened.id } });
});

test('answers wait for the lecture’s day, and for a presenter who is here or just was', async () => {
  const released = async () => Object.keys(await bodyOf('GET /api/answers/one'));
  start({}, lectureWith({ answersFrom: Date.now() + 60_000 }));
  expect(await released()).toEqual([]);
  await pass(60_000);
  expect(await released()).toEqual(['quiz']);
  const lecturer = await join('deck');
  await pass(3 * TIMES.presenterLingers);
  expect(await released()).toEqual([]);
  lecturer.leave();
  await pass(TIMES.presenterLingers - 5000);
  expect(await released()).toEqual([]);
  await pass(5000);
  expect(await released()).toEqual(['quiz']);
});

test('a failed write opens no class, and says nothing of why', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await ask('POST /api/classes/ID/end');
  start({ store: { write: () => Promise.reject(new Error('/secret/path')) } });
  const failed = await ask('POST /api/classes', { lecture: 'one' });
  expect([failed.status, JSON.stringify(failed.body).includes('secret')]).toEqual([500, false]);
  expect(await bodyOf('GET /api/classes')).toHaveLength(1);
});

test('a ticket is good for its own class and holder only', () => {
  const ticket = keys.ticket('class', { id: 'ann', role: 'student' });
  expect(keys.readTicket('class', ticket)).toEqual({ id: 'ann', role: 'student' });
  expect(keys.readTicket('other', ticket)).toBeUndefined();
  expect(keys.readTicket('class', ticket.replace('ann', 'bob'))).toBeUndefined();
});

test.each([
  ['https://hall.test:4300', true],
  ['https://public.test', true],
  ['http://hall.test:4301', false],
  ['http://hall.test:4300.evil.test', false],
  ['null', false],
])('the origin %s is ours: %s', (Origin, ours) => {
  const request = new Request('http://hall.test:4300/', { headers: { Origin } });
  expect(fromOurPage(request, { PRESENTER_KEY: '', JOIN_ORIGINS: 'https://public.test' })).toBe(ours);
});
