import { expect, test, vi } from 'vitest';
import { classroom, keys, pass, useFakeTime } from '../../tests/fixtures/room/classroom.ts';
import { activities, lectureWith } from '../../tests/fixtures/room/lecture.ts';
import { respondSafely } from './api/http.ts';
import { LIMITS, TIMES } from './limits.ts';
import { placementsIn } from './state/placements.ts';
import { Services } from './api/services.ts';

useFakeTime();

/** A class that already holds `count` rows made by `row`. */
function classWith(count, row, more = []) {
  const made = [...Array.from({ length: count }, (_, n) => row(n)), ...more];
  return classroom([...classroom().rows, ...made.map(([key, value]) => [key, JSON.stringify(value)])]);
}

test('the rate is each person’s, across their tabs, and comes back', async () => {
  const hall = classroom();
  const [ann, tab, bob] = [await hall.join('ann'), await hall.join('ann'), await hall.join('bob')];
  for (let n = 0; n < LIMITS.studentRate.burst; n++) ann.send({ type: 'watch', topic: 'people', on: false });
  const outcomes = [tab, bob].map((client) => client.act('wall', 'post', 'Hello'));
  expect(await Promise.all(outcomes)).toEqual(['too-fast', 'ack']);
  expect(await tab.act('wall', 'post', 'Hello')).toBe('ack');
});

test('a person’s items are capped, and removing some makes room', async () => {
  const ann = await classroom().join('ann', { watch: [] });
  for (let n = 0; n < LIMITS.itemsEach; n++) await ann.act('wall', 'post', 'Hello');
  expect(await ann.act('wall', 'post', 'Hello')).toBe('too-many');
  await ann.act('wall', 'clear');
  expect(await ann.act('wall', 'post', 'Hello')).toBe('ack');
});

test('one tab too many closes the oldest', async () => {
  const hall = classroom();
  const tabs = [];
  for (let n = 0; n <= LIMITS.socketsEach; n++) tabs.push(await hall.join('ann'));
  expect(tabs.map((tab) => tab.last('bye')?.reason).filter(Boolean)).toEqual(['full']);
  expect(tabs[0].closed).toBeDefined();
});

test('a full class still takes back its own, and the desk is told', async () => {
  const hall = classroom();
  const lecturer = await hall.join('console');
  (await hall.join('ann')).leave();
  const crowd = Array.from({ length: LIMITS.seats + 1 }, (_, n) => hall.connect(`minted ${n}`));
  await pass();
  expect(crowd.filter(({ closed }) => closed).map((one) => one.last('bye').reason)).toEqual(['full']);
  expect((await hall.join('ann')).last('welcome')).toBeDefined();
  expect(lecturer.last('desk').desk.warnings.join()).toMatch(/6001 new identities.*turned away: 1\./);
});

test('identities made one after another are noticed, and a hall arriving is not', async () => {
  const hall = classroom();
  const lecturer = await hall.join('console');
  for (let n = 0; n < 300; n++) hall.connect(`student ${n}`);
  await pass();
  expect(lecturer.last('desk').desk.warnings).toEqual([]);
  await pass(2 * TIMES.minute);
  for (let n = 0; n < 120; n++) hall.connect(`minted ${n}`).leave();
  await pass();
  expect(lecturer.last('desk').desk.warnings).toEqual([expect.stringContaining('420 identities')]);
});

test('a crowd that doubles a class which has begun is noticed, however slowly it comes within the minute', async () => {
  const hall = classroom();
  const lecturer = await hall.join('console');
  for (let n = 0; n < 100; n++) hall.connect(`student ${n}`);
  await lecturer.goto('poll');
  await pass(2 * TIMES.minute);
  for (let n = 0; n < 100; n++) {
    expect(lecturer.last('desk').desk.warnings).toEqual([]);
    hall.connect(`minted ${n}`);
    await pass(500);
  }
  expect(lecturer.last('desk').desk.warnings).toEqual([expect.stringContaining('100 new identities')]);
});

test('a crowd that comes faster than people can scan is noticed, until everyone is asked to join again', async () => {
  const hall = classroom();
  const lecturer = await hall.join('console');
  for (let n = 0; n < 400; n++) hall.connect(`minted ${n}`);
  await pass();
  expect(lecturer.last('desk').desk.warnings).toEqual([expect.stringContaining('400 new identities')]);
  await hall.call('setCode', 'JKMNPQ', true);
  expect(lecturer.last('desk').desk.warnings).toEqual([]);
});

test('a message far over the limit closes its socket', async () => {
  const hall = classroom();
  const ann = await hall.join('ann');
  hall.raw(ann, 'x'.repeat(100_000));
  expect(ann.closed).toBe(1009);
});

test('the last identity is given out, and then only those who have one get in', async () => {
  const hall = classWith(LIMITS.identities - 1, (n) => [
    `student/${n}`,
    { id: `${n}`, name: 'A', given: 'A' },
  ]);
  (await hall.join('ann')).leave();
  expect((await hall.join('bob')).last('bye').reason).toBe('full');
  expect((await hall.join('ann')).last('welcome')).toBeDefined();
});

test('past a burst of new identities, more come at the stated rate', async () => {
  const hall = classroom();
  const { burst, perSecond } = LIMITS.newIdentities;
  let minted = 0;
  const mint = (count) => Array.from({ length: count }, () => hall.connect(`minted ${minted++}`));
  for (const one of mint(burst)) one.leave();
  await pass(1000);
  expect(mint(perSecond + 3).filter(({ closed }) => closed)).toHaveLength(3);
});

test('a full round refuses an item, from the presenter too, until one is hidden or it is reset', async () => {
  const where = { activity: 'wall', round: 1 };
  const { asked } = placementsIn(lectureWith(), activities).get('wall');
  const item = { ...where, by: 'others', at: 0, status: 'shown', value: { text: 'Old', likes: 0 } };
  const hall = classWith(LIMITS.itemsInRound - 1, (n) => [`item/${n}`, { ...item, id: `${n}`, order: n }], [
    ['round/wall/1', { ...where, kind: 'wall', title: 'Wall', state: {}, asked }],
  ]);
  const [lecturer, ann] = [await hall.join('console'), await hall.join('ann')];
  const post = (client) => client.act('wall', 'post', 'Hello');
  expect([await post(ann), await post(ann), await post(lecturer)]).toEqual(['ack', 'too-many', 'too-many']);
  await lecturer.command('moderate', { activity: 'wall', id: '0', status: 'hidden' });
  expect([await post(ann), await post(ann)]).toEqual(['ack', 'too-many']);
  await lecturer.command('reset', where);
  expect(await post(ann)).toBe('ack');
});

test('presenters share one rate, which no student can spend', async () => {
  const hall = classroom();
  const [deck, tool, ann] = [await hall.join('deck'), await hall.join('console'), await hall.join('ann')];
  const { burst, perSecond } = LIMITS.presenterRate;
  const refusalsOf = (client, count) => {
    const before = client.heard.length;
    for (let n = 0; n < count; n++) client.send({ type: 'watch', topic: 'people', on: false });
    return client.heard.slice(before).filter(({ reason }) => reason === 'too-fast').length;
  };
  expect([refusalsOf(ann, LIMITS.studentRate.burst + 1), refusalsOf(tool, burst)]).toEqual([1, 0]);
  expect(refusalsOf(deck, 1)).toBe(1);
  await pass(1000);
  expect(refusalsOf(deck, perSecond + 1)).toBe(1);
});

test('a socket watches only so many topics', async () => {
  const hall = classroom();
  const lecturer = await hall.join('console');
  const popup = { kind: 'poll', title: 'Now', settings: { options: ['x', 'y'] } };
  const topics = Array.from({ length: LIMITS.topicsWatched + 1 }, (_, n) => `activity:popup-${n + 1}`);
  for (let n = 0; n < topics.length; n++) await lecturer.command('launch', popup);
  const ann = await hall.join('ann', { watch: topics });
  ann.send({ type: 'watch', topic: 'people', on: true });
  expect([ann.seat.watching.length, ann.last('refused').reason]).toEqual([LIMITS.topicsWatched, 'too-many']);
});

function serve() {
  const heard = [];
  const echo = () => ({
    fetch: () => new Response(),
    connect: () => ({ message: (text) => heard.push(text), close() {} }),
  });
  const services = new Services({ echo }, keys, async () => ['pest']);
  const request = (id, role = 'student') =>
    new Request(`http://server/parties/service/class/echo/?ticket=${keys.ticket('class', { id, role })}`);
  const status = async (id, role?) => (await respondSafely(() => services.fetch(request(id, role)))).status;
  function connect(id) {
    const socket = { send() {}, close: vi.fn() };
    return { ...services.connect(socket, request(id)), socket };
  }
  return { heard, status, connect };
}

test.each([
  ['student', LIMITS.serviceRate],
  ['presenter', LIMITS.presenterRate],
])('a %s’s requests to services are rationed, and nobody else’s with them', async (role, rate) => {
  const { status } = serve();
  async function served() {
    let count = 0;
    while (count <= rate.burst && (await status('one', role)) === 200) count += 1;
    return count;
  }
  expect([await served(), await status('one', role), await status('other')]).toEqual([rate.burst, 429, 200]);
  await pass(1000);
  expect(await served()).toBe(rate.perSecond);
});

test('someone who is out of the class loses its services', async () => {
  const { status } = serve();
  await status('ann');
  expect([await status('pest'), await status('ann')]).toEqual([403, 200]);
});

test('a service’s socket is closed by a message that is too long, or one too many', () => {
  const { heard, connect } = serve();
  const [ann, bob] = [connect('ann'), connect('bob')];
  for (const text of ['x'.repeat(LIMITS.studentMessageLength + 1), 'after']) ann.message(text);
  for (let n = 0; n < LIMITS.serviceRate.burst; n++) bob.message('hi');
  expect([ann, bob].map(({ socket }) => socket.close.mock.calls.length)).toEqual([1, 1]);
  expect(heard).toEqual(Array(LIMITS.serviceRate.burst - 1).fill('hi'));
});
