import { beforeEach, describe, expect, test, vi } from 'vitest';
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
  'GET /api/lectures/one/class',
  'GET /api/shared',
  'GET /api/classes/ID/members',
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

test('an old code leads a browser back to its last class only if it was that class’s, even after a restart', async () => {
  const first = opened;
  await ask('POST /api/classes/ID/end');
  opened = await openClass();
  await ask('POST /api/classes/ID/code', { rejoin: false });
  start();
  const classFor = async (code, last?) => (await bodyOf('POST /api/join', { code, last })).class;
  expect(await classFor(opened.code, opened.id)).toBe(opened.id);
  expect(await classFor(first.code, first.id)).toBe(first.id);
  expect(await classFor(opened.code, first.id)).toBeUndefined();
  expect(await classFor(opened.code)).toBeUndefined();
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
  await vi.waitUntil(() => vi.getTimerCount() + answered.mock.calls.length === tries.length, {
    interval: 0,
    timeout: 20_000,
  });
  await pass(TIMES.longestGuessDelay - 1);
  expect(answered.mock.calls.length).toBeLessThan(5);
  await pass(1);
  expect(await tries.at(-1)).toEqual({ status: 200, body: { class: opened.id } });
});

test('wrong codes on sockets count with the rest, and past the limit no socket’s code is told apart', async () => {
  const statusOf = async (code) => (await send('POST /gateway/join', { code })).status;
  expect([await statusOf(opened.code), await statusOf('AAAAAA')]).toEqual([200, 404]);
  for (let n = 0; n < LIMITS.wrongCodes.burst; n++) await send('POST /api/join', { code: 'AAAAAA' });
  expect([await statusOf(opened.code), await statusOf('AAAAAA')]).toEqual([429, 429]);
  await pass(TIMES.longestGuessDelay);
  expect(await statusOf(opened.code)).toBe(200);
});

describe('answers', () => {
  const released = async () => Object.keys(await bodyOf('GET /api/answers/one'));
  const publishedRounds = async () => (await bodyOf('GET /api/published')).one.results.length;
  const undated = () => start({}, { ...lectureWith(), answersFrom: undefined });

  async function hold({ answer = true, reveal = true } = {}) {
    const [lecturer, ann] = [await join('deck'), await join('ann')];
    await lecturer.goto('quiz');
    if (answer) await ann.act('quiz', 'vote', 0);
    if (reveal) await lecturer.goto('quiz', 1);
    return { lecturer, ann };
  }

  test('wait for their time, and so do published results, whatever a class has seen', async () => {
    start({}, lectureWith({ answersFrom: Date.now() + 3_600_000 }));
    await hold();
    await ask('PUT /api/classes/ID/publication');
    await ask('POST /api/classes/ID/end');
    expect([await released(), await publishedRounds()]).toEqual([[], 0]);
    await pass(3_600_000);
    expect([await released(), await publishedRounds()]).toEqual([['quiz'], 1]);
  });

  test('are not held back by a class that only its lecturer has opened', async () => {
    await (await join('deck')).goto('quiz');
    expect(await released()).toEqual(['quiz']);
  });

  test('are held back by a class that has only leafed past, however long its lecturer is away', async () => {
    const { lecturer, ann } = await hold({ answer: false });
    await lecturer.goto('quiz', 0);
    await ann.act('quiz', 'vote', 0);
    lecturer.leave();
    await pass(3_600_000);
    expect(await released()).toEqual([]);
    await (await join('deck')).goto('quiz', 1);
    expect(await released()).toEqual(['quiz']);
  });

  test('are held back again, with an earlier class’s results, while the next class has yet to see them', async () => {
    await hold();
    await ask('PUT /api/classes/ID/publication');
    await ask('POST /api/classes/ID/end');
    opened = await openClass();
    const { lecturer } = await hold({ reveal: false });
    expect([await released(), await publishedRounds()]).toEqual([[], 0]);
    // Rewording the question must not let the old results through.
    start({}, lectureWith({ options: ['a', 'b', 'c!'] }));
    expect(await publishedRounds()).toBe(0);
    start();
    await lecturer.goto('quiz', 1);
    expect([await released(), await publishedRounds()]).toEqual([['quiz'], 1]);
    expect(JSON.stringify(await bodyOf('GET /api/published'))).not.toContain('"question"');
  });

  test.each([
    [{ answer: true, reveal: true }, ['quiz']],
    [{ answer: false, reveal: true }, []],
    [{ answer: true, reveal: false }, []],
  ])('of an undated lecture come once its class has ended, after %j: %j', async (what, expected) => {
    undated();
    await hold(what);
    expect(await released()).toEqual([]);
    await ask('POST /api/classes/ID/end');
    undated();
    expect(await released()).toEqual(expected);
  });

  test('of an undated lecture do not pass to another question that takes the id', async () => {
    await hold();
    await ask('POST /api/classes/ID/end');
    const lecture = { ...lectureWith(), answersFrom: undefined };
    lecture.slides[2].prompt = 'Another with the same options';
    start({}, lecture);
    expect(await released()).toEqual([]);
  });

  test('to a question that no class is asked are always open', async () => {
    const lecture = lectureWith({ answersFrom: Infinity });
    start({}, { ...lecture, secrets: { ...lecture.secrets, reading: { answer: 'open' } } });
    await hold({ reveal: false });
    expect(await released()).toEqual(['reading']);
  });
});

test('a published post goes when its author is muted, and stays gone once the class has ended', async () => {
  const [lecturer, ann, bob] = [await join('console'), await join('ann'), await join('bob')];
  await ann.act('wall', 'post', 'From Ann');
  await bob.act('wall', 'post', 'From Bob');
  await ask('PUT /api/classes/ID/publication', {
    items: lecturer.last('desk').desk.recent.map(({ id }) => id),
  });
  await lecturer.command('mute', { person: ann.last('me').me.id, on: true });
  const labels = ({ one }) => one.results[0].rows.map(({ label }) => label);
  expect(labels(await bodyOf('GET /api/published'))).toEqual(['From Bob']);
  await ask('POST /api/classes/ID/end');
  start();
  expect(labels((await bodyOf('GET /api/shared')).published)).toEqual(['From Bob']);
});

test('looking for a lecture’s class opens none', async () => {
  expect(await bodyOf('GET /api/lectures/one/class')).toEqual({ open: opened });
  await ask('POST /api/classes/ID/end');
  expect(await bodyOf('GET /api/lectures/one/class')).toEqual({});
  expect(await bodyOf('GET /api/classes')).toHaveLength(1);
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
