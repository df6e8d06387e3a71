import { expect, test } from 'vitest';
import { MOST_BENCHES, serveBenches } from './benches.ts';
import { serveEvents } from './lanes/sse.ts';
import { BOOKED_AHEAD, STUDENT_REQUESTS } from './share.ts';
import { KEPT_MESSAGES, Topic } from './topic.ts';
import { MOST_HELD } from './wire.ts';

function visit(service, id) {
  const caller = { id, role: 'student' };
  const url = (path) => new URL(`http://service.invalid/${path}?bench=same`);
  function connect(path) {
    const socket = {
      heard: [],
      open: true,
      send: (text) => socket.heard.push(text),
      close: () => (socket.open = false),
    };
    socket.handlers = service.connect(socket, url(path), caller, new Headers({ Upgrade: 'websocket' }));
    return socket;
  }
  const fetch = (path, body) =>
    service.fetch(new Request(url(path), body && { method: 'POST', body }), caller);
  return { tap: connect('tap'), connect, fetch };
}

test('two students who pick one bench name still have a board each', async () => {
  const service = serveBenches();
  const [one, other] = [visit(service, 'one'), visit(service, 'other')];
  await one.fetch('polling', 'text=mine');
  expect(await (await one.fetch('polling')).json()).toEqual([{ id: 1, text: 'mine' }]);
  expect(await (await other.fetch('polling')).json()).toEqual([]);
  expect(one.tap.heard.join()).toContain('POST /polling');
  expect(other.tap.heard.join()).not.toContain('mine');
});

test.each(['nothing', 'text=+', `text=${'x'.repeat(81)}`])('bad post %# is refused', async (body) => {
  const { fetch } = visit(serveBenches(), 'one');
  expect((await fetch('sse', body)).status).toBe(400);
  expect(await (await fetch('polling')).json()).toEqual([]);
});

test('a lane holds few connections, and none once the tap has gone', () => {
  const { tap, connect } = visit(serveBenches(), 'one');
  const sockets = Array.from({ length: 10 }, () => connect('liveview'));
  expect(sockets.filter(({ open }) => open)).toEqual(sockets.slice(-MOST_HELD));
  tap.handlers.close();
  expect(sockets.filter(({ open }) => open)).toEqual([]);
});

test('a full service turns a newcomer away until a bench is idle', () => {
  const service = serveBenches();
  const [first] = Array.from({ length: MOST_BENCHES }, (_, index) => visit(service, `student${index}`));
  expect(visit(service, 'late').tap.open).toBe(false);
  first.tap.handlers.close();
  expect(visit(service, 'late').tap.open).toBe(true);
});

test('a service that is loaded again carries on with the class’s share of requests', async () => {
  let stored = STUDENT_REQUESTS - 2.5 * BOOKED_AHEAD;
  const host = { count: async (more) => (stored += more) };
  async function answered(requests) {
    const { fetch } = visit(serveBenches(host), 'one');
    let count = 0;
    for (let made = 0; made < requests; made++) if ((await fetch('polling')).ok) count++;
    return count;
  }
  expect(await answered(BOOKED_AHEAD - 1)).toBe(BOOKED_AHEAD - 1);
  // The tap is a request too.
  expect(await answered(3 * BOOKED_AHEAD)).toBe(1.5 * BOOKED_AHEAD - 1);
});

test('a topic keeps a window of messages, and gives it all to an id from before a restart', () => {
  const topic = new Topic();
  for (let posted = 0; posted < 150; posted++) topic.publish({ text: 'x' });
  expect(topic.since(148).map(({ id }) => id)).toEqual([149, 150]);
  expect(topic.since(0)).toHaveLength(KEPT_MESSAGES);
  expect(topic.since(999)).toHaveLength(KEPT_MESSAGES);
});

test('a stream that nobody reads is ended', async () => {
  const topic = new Topic();
  const response = await serveEvents(topic, new Request('http://service.invalid/sse'));
  for (let posted = 0; posted < 1000; posted++) topic.publish({ text: 'x' });
  expect((await response.text()).match(/^id: /gm)).toHaveLength(2 * KEPT_MESSAGES);
});
