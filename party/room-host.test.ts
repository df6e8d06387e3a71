import { beforeEach, expect, test, vi } from 'vitest';
import { LIMITS, TIMES } from '../src/room/limits.ts';
import { decode, PING, PROTOCOL } from '../src/room/protocol/messages.ts';
import { CODE, pass, proofOf, useFakeTime } from '../tests/fixtures/room/classroom.ts';
import { RoomHost } from './room-host.ts';

vi.mock('lectern:course', async () => {
  const { activities, lectureWith } = await import('../tests/fixtures/room/lecture.ts');
  return { activities, manifest: { build: '', lectures: { one: lectureWith() } } };
});

// These tests need an exact order of events, so the host is made by hand. tests/room uses the real ones.
useFakeTime();

const [OPEN, CLOSING] = [1, 2];
let roomHost, rows, connections;

function wakeAfresh() {
  const storage = {
    list: async () => new Map(rows),
    put: async (entries) => Object.entries(entries).forEach(([key, text]) => rows.set(key, text)),
    getAlarm: async () => null,
    setAlarm: async () => {},
  };
  // Newest first, as workerd lists them.
  const open = () => connections.filter(({ readyState }) => readyState === OPEN).reverse();
  roomHost = new RoomHost({ variables: { PRESENTER_KEY: 'the key' }, storage, connections: open });
}

async function connect() {
  const connection = {
    readyState: OPEN,
    state: null,
    frames: [],
    setState: (state) => (connection.state = structuredClone(state)),
    send: (text) => connection.frames.push(text),
    close: (code) => Object.assign(connection, { readyState: CLOSING, code }),
    last: (type) => connection.frames.flatMap(decode).findLast((one) => one.type === type),
  };
  connections.push(connection);
  await roomHost.connect(connection);
  return connection;
}

const send = (connection, message) => roomHost.receive(connection, JSON.stringify(message));
const greet = (connection, who) => send(connection, { type: 'hello', protocol: PROTOCOL, ...proofOf(who) });

async function join(who) {
  const connection = await connect();
  await greet(connection, who);
  await pass();
  return connection;
}

async function call(name, ...args) {
  const response = roomHost.call({ json: async () => ({ name, args }) });
  await pass();
  return (await response).json();
}

beforeEach(async () => {
  [rows, connections] = [new Map(), []];
  wakeAfresh();
  await call('open', { id: 'class', lecture: 'one', title: 'One', startedAt: Date.now(), code: CODE });
});

test('one silent socket too many closes the oldest, and no student’s', async () => {
  await join('ann');
  for (let n = 0; n <= LIMITS.silentSockets; n++) await connect();
  expect(connections.flatMap(({ code }, index) => (code ? [[index, code]] : []))).toEqual([[1, 1013]]);
  expect((await join('bob')).last('count').count).toBe(2);
});

test('pings keep a student’s socket through a sleep, but not one that never said hello', async () => {
  const [alive, dead, silent] = [await join('ann'), await join('bob'), await connect()];
  await pass(TIMES.deadAfter - 1000);
  for (const connection of [alive, silent]) await roomHost.receive(connection, PING);
  wakeAfresh();
  await roomHost.sweep();
  expect([alive.code, dead.code, silent.code]).toEqual([undefined, 1001, 1001]);
});

test('the names keep their order through a sleep', async () => {
  const deck = await join('deck');
  const phones = [await join('ann'), await join('bob')];
  await send(phones[0], { type: 'watch', topic: 'people', on: true });
  wakeAfresh();
  phones.push(await join('cat'));
  expect(deck.last('names').names).toEqual(phones.map((phone) => phone.last('me').me.name).reverse());
});

test('a student who leaves as something else wakes the room is still seen to leave', async () => {
  const [deck, ann] = [await join('deck'), await join('ann')];
  wakeAfresh();
  ann.readyState = CLOSING;
  await call('status');
  await roomHost.leave(ann);
  await pass();
  expect(deck.last('count').count).toBe(0);
});

test('a socket that was put out cannot seat itself again after a sleep', async () => {
  const [deck, ann] = [await join('deck'), await join('ann')];
  for (let n = 0; n < 400; n++) await send(ann, { type: 'watch', topic: 'people', on: false });
  await pass();
  wakeAfresh();
  await greet(ann, 'ann');
  await pass();
  expect([ann.code, deck.last('count').count]).toEqual([1008, 0]);
});

test('a seat that the host will not keep costs nobody else their acknowledgement', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const [ann, bob] = [await join('ann'), await join('bob')];
  bob.setState = () => {
    throw new Error('The attachment is too large.');
  };
  await send(ann, { type: 'act', id: 'post', activity: 'wall', action: 'post', input: 'Hello' });
  await send(bob, { type: 'watch', topic: 'people', on: true });
  await pass();
  expect([ann.last('ack')?.id, bob.code]).toEqual(['post', 1011]);
});
