import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { courseWith } from '../../../tests/fixtures/credit.ts';
import { keys, useFakeTime } from '../../../tests/fixtures/room/classroom.ts';
import { server } from '../../../tests/fixtures/room/directory.ts';

useFakeTime();

const course = await courseWith();
const sourceOf = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
let hall, token, assistant, lecturer, student, post;

const assist = (more = {}) => hall.join('assistant', { as: 'assistant', token, ...more });

beforeEach(async () => {
  hall = server(course);
  token = (await hall.open()).assistantToken;
  [assistant, lecturer, student] = [await assist(), await hall.join('console'), await hall.join('student')];
  await student.act('board', 'post', { text: 'A post' });
  [post] = assistant.last('desk').desk.recent;
});

test('an assistant reads the board, and hides, mutes and approves', async () => {
  expect(assistant.view('board').posts).toMatchObject([{ text: 'A post' }]);
  await assistant.command('moderate', { activity: 'board', id: post.id, status: 'hidden' });
  await assistant.command('approveFirst', { on: true });
  await student.act('board', 'post', { text: 'Another' });
  expect(student.view('board').posts).toEqual([]);
  const [{ id, text }] = assistant.last('desk').desk.held;
  await assistant.command('moderate', { activity: 'board', id, text, status: 'shown' });
  expect(student.view('board').posts).toMatchObject([{ text: 'Another' }]);
  await assistant.command('mute', { person: post.person, on: true });
  expect(await student.act('board', 'post', { text: 'More' })).toBe('muted');
});

test('no route that needs the key takes the token, and it is no other token', async () => {
  // From the source, so that a route which is added later is tried too.
  const keyed = sourceOf('./routes.ts').split('const keyed')[1];
  const routes = keyed.match(/(?<=')[A-Z]+ \/api\/[^']+/g);
  expect(routes.length).toBeGreaterThanOrEqual(18);
  for (const route of routes) {
    const path = route.replace('classes/*', 'classes/ID').replace('*', 'one');
    expect([route, (await hall.send(path, undefined, token)).status]).toEqual([route, 401]);
  }
  const body = { lecture: 'one', class: hall.opened.id, token, ticket: token, code: token, passcode: token };
  for (const route of ['screen', 'review', 'pair', 'join', 'passcode']) {
    expect((await hall.ask(`POST /api/${route}`, body)).reason).toMatch(/^wrong-/);
  }
  for (const as of ['screen', 'deck', 'console']) {
    expect((await assist({ as, key: token })).last('bye').reason).toBe('wrong-key');
  }
  expect(keys.readTicket(hall.opened.id, assistant.last('me').me.ticket)).toBeUndefined();
});

test('of all commands, only those that moderate are taken', async () => {
  const union = sourceOf('../protocol/payloads.ts').split('export type Command')[1];
  const names = [...union.matchAll(/name: ([^;}]+)/g)].flatMap(([, some]) => some.match(/\w+/g));
  expect(names.length).toBeGreaterThanOrEqual(17);
  const fields = {
    to: 'A',
    slide: 'safe',
    step: 1,
    lost: true,
    on: true,
    activity: 'board',
    round: 1,
    origin: 'http://a',
  };
  const more = { id: post.id, person: post.person, status: 'hidden', kind: 'vote', title: 'A', settings: {} };
  const taken = [];
  for (const name of names) {
    const outcome = await assistant.command(name, { ...fields, ...more });
    if (outcome !== 'forbidden') taken.push(name);
  }
  expect(taken.sort()).toEqual(['approveFirst', 'hideLatest', 'moderate', 'mute', 'muteAuthor']);
  expect(lecturer.last('stage').stage.slide).toBe('caching');
});

test('no action of any activity is taken', async () => {
  const { slides, standing } = course.lecture;
  for (const { id, kind } of [...slides.flatMap(({ widgets }) => widgets), ...standing]) {
    for (const action of Object.keys(course.activities[kind].actions)) {
      expect(await assistant.act(id, action, { id: post.id })).toBe('forbidden');
    }
  }
});

test('no slide, note, answer, tally or code is sent, whatever is watched', async () => {
  const topics = ['caching', 'status', 'header', 'safe'].flatMap((id) => [`slide:${id}`, `activity:${id}`]);
  await lecturer.goto('status');
  const nosy = await assist({ watch: [...topics, 'stage', 'slide', 'covered', 'seen'] });
  for (const topic of topics) assistant.send({ type: 'watch', topic, on: true });
  await student.act('status', 'answer', { chosen: [1] });
  await lecturer.goto('status', 2);
  await lecturer.command('launch', {
    kind: 'vote',
    title: 'On the spot',
    settings: { options: [{ text: 'a' }, { text: 'b' }] },
  });
  await lecturer.goto('header');
  const heard = [...assistant.frames, ...nosy.frames].join();
  expect(JSON.stringify([lecturer.frames, course.lecture])).toMatch(/own copy.*ETag/);
  for (const secret of [
    'Private notes',
    'own copy',
    'No body',
    'ETag',
    '304',
    'On the spot',
    hall.opened.code,
  ]) {
    expect(heard).not.toContain(secret);
  }
  expect((await hall.ask('GET /api/live')).lectures).toEqual(['Caching']);
  lecturer.leave();
  expect((await hall.ask('GET /api/live')).lectures).toEqual([]);
});

test('the link lasts from class to class, until it is withdrawn, which closes its sockets for good', async () => {
  await hall.ask('POST /api/classes/ID/end');
  hall.restart();
  await hall.open();
  expect(await hall.ask('POST /api/assisting', { token })).toMatchObject([
    { id: hall.opened.id, title: 'Caching' },
  ]);
  assistant = await assist();
  expect(assistant.closed).toBeUndefined();

  const renewed = await hall.ask('DELETE /api/assistant');
  expect(assistant.last('bye').message).toContain('withdrawn');
  expect(await assistant.command('approveFirst', { on: true })).toBeUndefined();
  hall.restart();
  expect((await assist()).last('bye').reason).toBe('wrong-key');
  for (const route of ['assistant', 'assisting']) {
    expect((await hall.ask(`POST /api/${route}`, { lecture: 'one', token })).reason).toBe('wrong-key');
  }
  expect((await assist(renewed)).last('desk').desk.approveFirst).toBe(false);
  expect((await hall.open()).assistantToken).toBe(renewed.token);
});
