import { beforeEach, expect, test } from 'vitest';
import { classroom, useFakeTime } from '../../../tests/fixtures/room/classroom.ts';

useFakeTime();

const NEW_CODE = 'JKMNPQ';
let hall, lecturer, ann, pest;
const counts = (activity) => lecturer.view(activity).rows.map(({ count }) => count);
const posts = () => lecturer.view('wall').map(({ text }) => text);
const putOut = (on) => lecturer.command('putOut', { person: pest.last('me').me.id, on });

beforeEach(async () => {
  hall = classroom();
  [lecturer, ann, pest] = [await hall.join('console'), await hall.join('ann'), await hall.join('pest')];
  for (const slide of ['quiz', 'poll']) {
    await lecturer.goto(slide);
    await ann.act(slide, 'vote', 0);
    await pest.act(slide, 'vote', 1);
    if (slide === 'quiz') await lecturer.goto('quiz', 1);
  }
  await ann.act('wall', 'post', 'A question');
  await pest.act('wall', 'post', 'Spam');
});

test('someone who is put out leaves, stops counting in the open round, and stays out', async () => {
  await putOut(true);
  expect([pest.last('bye').reason, counts('poll'), posts()]).toEqual(['put-out', [1, 0, 0], ['A question']]);
  expect(lecturer.last('desk').desk).toMatchObject({ answered: { poll: 1 }, barred: [{}], muted: [] });
  hall.restart();
  lecturer = await hall.join('console');
  expect([(await hall.join('pest')).last('bye').reason, counts('poll')]).toEqual(['put-out', [1, 0, 0]]);
});

test('letting them back restores their vote, but not their posts', async () => {
  await putOut(true);
  await putOut(false);
  expect([(await hall.join('pest')).own('poll'), counts('poll'), posts()]).toEqual([
    1,
    [1, 1, 0],
    ['A question'],
  ]);
});

test('when all must join again, only those who bring the new code count', async () => {
  await lecturer.command('lock', { on: true });
  await hall.call('setCode', NEW_CODE, true);
  expect([ann, pest].map((phone) => phone.last('bye').reason)).toEqual(['new-code', 'new-code']);
  expect([counts('poll'), posts(), lecturer.last('count').count]).toEqual([[0, 0, 0], [], 0]);
  await hall.hibernate();

  expect((await hall.join('pest')).last('bye').reason).toBe('new-code');
  const back = await hall.join('ann', { code: NEW_CODE });
  expect([back.last('me').me.name, back.own('poll')]).toEqual([ann.last('me').me.name, 0]);
  expect([counts('poll'), posts()]).toEqual([[1, 0, 0], ['A question']]);
  await lecturer.command('lock', { on: true });
  expect((await hall.join('pest', { code: NEW_CODE })).last('bye').reason).toBe('locked');
});

test('a round that was over keeps its votes, even when the class looks back at it', async () => {
  await hall.call('setCode', NEW_CODE, true);
  await lecturer.goto('quiz', 1);
  expect(counts('quiz')).toEqual([1, 1, 0]);
});

test('a vote that was left open drops whoever is out when the class returns to it', async () => {
  await lecturer.goto('end');
  await putOut(true);
  await lecturer.goto('poll');
  expect(counts('poll')).toEqual([1, 0, 0]);
});

test('paging back after all were asked to join again takes no votes from those who had gone home', async () => {
  await lecturer.goto('end');
  await hall.call('setCode', NEW_CODE, true);
  await lecturer.goto('poll');
  expect(counts('poll')).toEqual([1, 1, 0]);
});

test('a revealed question keeps its answers, even while it is on the projector', async () => {
  await lecturer.goto('quiz', 1);
  await hall.call('setCode', NEW_CODE, true);
  expect(counts('quiz')).toEqual([1, 1, 0]);
});
