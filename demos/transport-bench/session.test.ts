import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { STUDENT_REQUESTS } from '../lib/transports/share.ts';
import { LANES } from '../lib/transports/lane.ts';
import { simulatedNetwork } from '../lib/transports/simulated.ts';
import { toNewBench } from '../lib/transports/tap.ts';
import createService from './service.ts';
import { BenchSession } from './session.ts';

const DELAY = 50;
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(
  () =>
    void vi.useFakeTimers({
      toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
    }),
);
afterEach(() => void vi.useRealTimers());

async function openBench(service = createService(), id = 'one') {
  const session = new BenchSession();
  const network = toNewBench(simulatedNetwork(service, { id, role: 'student' }, () => DELAY));
  const stop = session.start(network);
  await pass(500);
  const lane = (name) => session.lanes[name].value;
  return { session, network, stop, lane, ids: (name) => lane(name).rows.map(({ id }) => id) };
}

test.each(LANES)('a post in the %s lane reaches the others, each in its own way', async (from) => {
  const { session, lane, ids } = await openBench();
  void session.post(from, '<b>x</b> & y');
  await pass(2500);
  for (const pushed of ['sse', 'websocket', 'liveview']) expect(lane(pushed).lastDelay).toBe(2 * DELAY);
  expect(lane('polling').lastDelay).toBeGreaterThan(2 * DELAY);
  expect(ids('reload')).toEqual(from === 'reload' ? [1] : []);
  session.reload();
  await pass(200);
  for (const name of LANES)
    expect(lane(name).rows[0].html).toContain('>&#60;b&#62;x&#60;/b&#62; &#38; y</p>');
  expect(LANES.map((name) => lane(name).cost.held)).toEqual([0, 0, 1, 1, 1]);
});

test('whatever is cut and whenever, every lane ends with each message once and in order', async () => {
  const move = fc.record({ lane: fc.constantFrom(...LANES.slice(1)), cut: fc.boolean(), wait: fc.nat(1500) });
  const property = fc.asyncProperty(fc.array(move, { minLength: 1, maxLength: 12 }), async (moves) => {
    const { session, ids, stop } = await openBench();
    for (const { lane, cut, wait } of moves) {
      session.setCut(lane, cut);
      void session.post('reload', 'hello');
      await pass(wait);
    }
    for (const lane of LANES) session.setCut(lane, false);
    await pass(20_000);
    for (const lane of LANES) expect(ids(lane)).toEqual(moves.map((_, index) => index + 1));
    stop();
  });
  await fc.assert(property, { seed: 9, numRuns: 25 });
});

test('a cut lane misses a message, and its late arrival stays out of the mean', async () => {
  const { session, lane, ids } = await openBench();
  void session.post('websocket', 'first');
  await pass(200);
  session.setCut('sse', true);
  await pass(200);
  void session.post('websocket', 'second');
  await pass(3000);
  expect([ids('sse'), lane('sse').cost.held]).toEqual([[1], 0]);
  session.setCut('sse', false);
  await pass(1500);
  expect(ids('sse')).toEqual([1, 2]);
  expect(lane('sse').lastDelay).toBeGreaterThan(3000);
  expect(lane('sse').timed).toEqual({ count: 1, total: 2 * DELAY });
  expect(lane('sse').log).toContainEqual({ kind: 'request', text: 'GET /sse\nLast-Event-ID: 1' });
});

test('a stream that meets an error status is reopened, with nothing lost or doubled', async () => {
  const service = createService();
  let failing = false;
  const fetch = (...call) =>
    failing ? new Response('Bad gateway', { status: 502 }) : service.fetch(...call);
  const { session, ids } = await openBench({ ...service, fetch });
  void session.post('websocket', 'first');
  await pass(200);
  failing = true;
  session.setCut('sse', true);
  session.setCut('sse', false);
  await pass(2000);
  void session.post('websocket', 'second');
  await pass(200);
  expect(ids('sse')).toEqual([1]);
  failing = false;
  await pass(4000);
  expect(ids('sse')).toEqual([1, 2]);
});

test('the LiveView lane is sent only the HTML that changed', async () => {
  const { session, lane } = await openBench();
  void session.post('sse', 'first');
  await pass(200);
  void session.post('sse', 'second');
  await pass(200);
  expect(JSON.parse(lane('liveview').log.at(-1).text)).toEqual({ 2: expect.stringContaining('>second</p>') });
});

test('a stopped bench leaves no timer running, in the page or on the server', async () => {
  const { session, stop } = await openBench();
  session.scatterPosts();
  stop();
  await pass(500);
  expect(vi.getTimerCount()).toBe(0);
});

test('a fourth bench closes its owner’s oldest, and nobody else’s', async () => {
  const service = createService();
  const benches = [];
  for (const id of ['other', 'one', 'one', 'one', 'one']) benches.push(await openBench(service, id));
  expect(benches.map(({ session }) => session.status.value)).toEqual([
    'running',
    'replaced',
    'running',
    'running',
    'running',
  ]);
});

test('benches stop once the class has used its share of requests', async () => {
  const service = createService();
  const { session } = await openBench(service);
  const request = new Request('http://service.invalid/polling');
  for (let made = 0; made < STUDENT_REQUESTS; made++)
    service.fetch(request, { id: 'other', role: 'student' });
  await pass(2500);
  expect(session.status.value).toBe('spent');
  expect((await openBench(service, 'late')).session.status.value).toBe('spent');
});
