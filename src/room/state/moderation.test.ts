import { beforeEach, expect, test } from 'vitest';
import { classroom, useFakeTime } from '../../../tests/fixtures/room/classroom.ts';

useFakeTime();

let hall, lecturer, screen, ann, bob;
const texts = (client) => client.view('wall').map(({ text }) => text);
const desk = () => lecturer.last('desk').desk;
const moderate = ({ activity, id }, status) => lecturer.command('moderate', { activity, id, status });

beforeEach(async () => {
  hall = classroom();
  lecturer = await hall.join('console');
  screen = await hall.join('screen');
  ann = await hall.join('ann');
  bob = await hall.join('bob', { watch: ['activity:wall', 'people'] });
});

test('a doubtful post waits, and takes its place in time when approved', async () => {
  expect(await ann.act('wall', 'post', 'rude')).toBe('ack');
  await bob.act('wall', 'post', 'polite');
  expect(ann.own('wall')).toEqual(['rude: held']);
  expect([screen.frames, bob.frames].join()).not.toContain('rude');
  await moderate(desk().held[0], 'shown');
  expect([texts(screen), ann.own('wall'), desk().heldCount]).toEqual([
    ['rude', 'polite'],
    ['rude: shown'],
    0,
  ]);
});

test('a like does not hold a post again, but new words do', async () => {
  await ann.act('wall', 'post', 'fine');
  await lecturer.command('approveFirst', { on: true });
  await bob.act('wall', 'like', bob.view('wall')[0].id);
  expect(screen.view('wall')).toMatchObject([{ likes: 1 }]);
  await ann.act('wall', 'edit', 'changed');
  await lecturer.act('wall', 'post', 'rude, but the lecturer’s');
  expect(texts(screen)).toEqual(['rude, but the lecturer’s']);
});

test('an approval is for the words that the lecturer saw, and not for any swapped in since', async () => {
  await lecturer.command('approveFirst', { on: true });
  await ann.act('wall', 'post', 'A question');
  await ann.command('rename', { to: 'Ann' });
  const seen = desk().held;
  await ann.act('wall', 'edit', 'swapped');
  await ann.command('rename', { to: 'swapped' });
  const judge = (status) => (entry) => lecturer.command('moderate', { ...entry, name: 'moderate', status });
  expect(await Promise.all(seen.map(judge('shown')))).toEqual(['changed', 'changed']);
  expect([screen.frames, bob.frames].join()).not.toContain('swapped');
  expect(await Promise.all(desk().held.map(judge('shown')))).toEqual(['ack', 'ack']);
  expect(await Promise.all(seen.map(judge('hidden')))).toEqual(['ack', 'ack']);
});

test('one command hides the latest post, and it can be put back', async () => {
  for (const text of ['one', 'two']) await ann.act('wall', 'post', text);
  await lecturer.command('hideLatest', { activity: 'wall' });
  await hall.hibernate();
  expect(texts(await hall.join('late'))).toEqual(['one']);
  await moderate(desk().hidden[0], 'shown');
  expect(texts(bob)).toEqual(['one', 'two']);
});

test('muting hides a student’s posts and name, refuses more, and leaves them their vote', async () => {
  const { name, id } = ann.last('me').me;
  await ann.command('rename', { to: 'Pest' });
  await ann.act('wall', 'post', 'spam');
  await lecturer.command('muteAuthor', { activity: 'wall', id: screen.view('wall')[0].id });
  expect([texts(screen), desk().muted]).toEqual([[], [{ id, name }]]);
  expect([await ann.act('wall', 'post', 'more'), await ann.command('rename', { to: 'P' })]).toEqual([
    'muted',
    'muted',
  ]);
  await lecturer.goto('poll');
  expect(await ann.act('poll', 'vote', 0)).toBe('ack');
  await lecturer.command('mute', { person: id, on: false });
  await ann.act('wall', 'post', 'sorry');
  expect(texts(screen)).toEqual(['sorry']);
});

test('a doubtful name waits, and a hidden one leaves the posts too', async () => {
  const given = ann.last('me').me.name;
  await ann.act('wall', 'post', 'hello');
  await ann.command('rename', { to: 'rude' });
  expect(ann.last('me').me).toMatchObject({ name: given, heldName: 'rude' });
  expect([screen.frames, bob.frames].join()).not.toContain('rude');
  await moderate(desk().held[0], 'shown');
  expect([bob.last('names').names[1], screen.view('wall')[0].name]).toEqual(['rude', 'rude']);
  await moderate(desk().recent[0], 'hidden');
  expect([bob.last('names').names[1], screen.view('wall')[0].name]).toEqual([given, given]);
});

test('names are tidied, bounded, and cannot pass for the lecturer', async () => {
  await ann.command('rename', { to: '  \u202eA\n\u0000b  ' });
  expect(ann.last('me').me.name).toBe('A b');
  for (const to of ['', '\u200b\u3164', 'x'.repeat(33)])
    expect(await ann.command('rename', { to })).toBe('invalid');
  for (const to of ['The Lecturer', 'Lec\u200bturer', 'Ｌecturer']) {
    await ann.command('rename', { to });
    expect(ann.last('me').me).toMatchObject({ name: 'A b', heldName: to });
  }
});

test('a publication holds chosen posts, revealed rounds, and no names', async () => {
  for (const text of ['chosen', 'passed over', 'rude']) await ann.act('wall', 'post', text);
  await lecturer.goto('quiz');
  await ann.act('quiz', 'vote', 0);
  await lecturer.act('quiz', 'again');
  await ann.act('quiz', 'vote', 1);
  await lecturer.goto('quiz', 1);
  await lecturer.goto('quiz', 0);
  const results = await hall.call('publishable', [screen.view('wall')[0].id, desk().held[0].id]);
  expect(results).toMatchObject([
    { activity: 'quiz', round: 1 },
    { activity: 'quiz', round: 2 },
    { activity: 'wall', rows: [{ label: 'chosen' }] },
  ]);
  expect(JSON.stringify(results)).not.toContain(ann.last('me').me.name);
});
