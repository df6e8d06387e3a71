import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { decode, PROTOCOL, roomPath } from '../../src/room/protocol/messages.ts';
import {
  joinAsPresenter,
  joinAsStudent,
  onCleanUp,
  SMALL_COURSE,
  startClass,
  vote,
} from '../support/index.ts';

const STUDENTS = 20;

// Large slides, so that a few turns are more than any buffer between the room and a phone can hold.
const heavySlide = (name) => `\n---\n\n## ${name}\n\n${`${name} words `.repeat(8000)}\n`;
const files = { 'slides/one.mdx': SMALL_COURSE['slides/one.mdx'] + heavySlide('Left') + heavySlide('Right') };

let hall, presenter, students;

const count = () => presenter.presence.value.count;
const tally = () => presenter.activity('first').value?.view.options.map((option) => option.count);

/** A phone that does only what the test tells it to: it sends no heartbeat. */
async function barePhone() {
  const socket = new WebSocket(hall.origin + roomPath(presenter.classInfo.value.id));
  onCleanUp(() => socket.terminate());
  await once(socket, 'open');
  const secret = randomBytes(13).toString('hex');
  socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL, as: 'student', secret, code: hall.code }));
  await expect.poll(count).toBe(STUDENTS + 1);
  return socket.on('error', () => undefined);
}

async function everyoneVotes(option) {
  const outcomes = await Promise.all(students.map((student) => vote(student, 'first', option)));
  expect(outcomes).toEqual(students.map(() => ({ ok: true })));
}

beforeAll(async () => {
  hall = await startClass({ files });
  presenter = await joinAsPresenter(hall, 'cache');
  students = await Promise.all(Array.from({ length: STUDENTS }, () => joinAsStudent(hall)));
});

test('a flooding phone is refused and put out, while everyone else votes', async () => {
  const phone = await barePhone();
  const heard = [];
  phone.on('message', (frame) => heard.push(...decode(String(frame))));
  const closed = once(phone, 'close');
  for (let sent = 0; sent < 20_000; sent++) {
    phone.send(
      JSON.stringify({
        type: 'act',
        id: `flood${sent}`,
        activity: 'first',
        action: 'vote',
        input: { option: 0 },
      }),
    );
  }

  await everyoneVotes(1);
  expect((await closed).map(String)).toEqual(['1008', 'too-fast']);
  expect(heard.filter(({ type }) => type === 'ack').length).toBeLessThan(1000);
  await expect.poll(tally).toEqual([1, STUDENTS]);
  await expect.poll(count).toBe(STUDENTS);
});

test.each([
  ['the room’s', (phone) => phone.send('ping')],
  ['the socket’s own', (phone) => phone.ping()],
])('a phone that floods %s pings is put out, with most of them unanswered', async (_, ping) => {
  const phone = await barePhone();
  let answers = 0;
  for (const event of ['message', 'pong']) phone.on(event, () => (answers += 1));
  for (let sent = 0; sent < 100_000; sent++) ping(phone);

  await everyoneVotes(1);
  await expect.poll(() => phone.readyState).toBe(WebSocket.CLOSED);
  expect(answers).toBeLessThan(20_000);
  await expect.poll(count).toBe(STUDENTS);
});

test('a phone that stops reading holds up nobody, and is cut off', async () => {
  const phone = await barePhone();
  phone.pause();
  for (let turn = 0; count() > STUDENTS; turn++) {
    expect(turn).toBeLessThan(400);
    // It goes on saying that it is alive, so only its backlog can give it away.
    phone.send('ping');
    const slide = turn % 2 ? 'left' : 'right';
    await presenter.command({ name: 'goto', slide, step: 0 });
    await expect
      .poll(() => students.every((each) => each.stage.value.slide === slide), { interval: 5 })
      .toBe(true);
  }
  await presenter.command({ name: 'goto', slide: 'cache', step: 0 });
  await everyoneVotes(0);
});

test('a phone that falls silent with its socket open leaves the class', async () => {
  (await barePhone()).pause();
  await expect.poll(count, { timeout: 60_000 }).toBe(STUDENTS);
  expect(students.every((student) => student.status.value === 'online')).toBe(true);
});
