import { beforeEach, expect, test } from 'vitest';
import { LECTURE } from '../../../tests/fixtures/credit-lecture.ts';
import { courseWith } from '../../../tests/fixtures/credit.ts';
import { useFakeTime } from '../../../tests/fixtures/room/classroom.ts';
import { server } from '../../../tests/fixtures/room/directory.ts';

useFakeTime();

const course = await courseWith();
const edited = await courseWith(
  LECTURE.replace('## Status', '## Not modified').replace('[x] GET', '[x] HEAD'),
);
let hall, lecturer, student;

const reviewOf = (client) => client.last('review').review;
const verdicts = ({ answers }) => answers.map(({ title, text, right }) => [title, text, right]);
async function answer(slide, input) {
  await lecturer.goto(slide);
  await student.act(slide, 'answer', input);
}

beforeEach(async () => {
  hall = server(course);
  await hall.open();
  [lecturer, student] = [await hall.join('console'), await hall.join('student')];
});

test('a verdict comes with the reveal, for a first round too, and only to its student', async () => {
  const other = await hall.join('other');
  await answer('status', { chosen: [0] });
  await lecturer.goto('status', 1);
  expect(reviewOf(student).answers).toEqual([
    {
      id: 'status',
      title: 'Status',
      slide: expect.anything(),
      place: 0,
      unmarked: { chosen: [0], reveals: 0 },
    },
  ]);
  await lecturer.goto('status', 2);
  expect(verdicts(reviewOf(student))).toEqual([['Status', 'The whole page', false]]);
  expect([reviewOf(other).answers, lecturer.last('review')]).toEqual([[], undefined]);
});

test('an answer that is accepted after the reveal becomes right', async () => {
  await answer('header', { text: 'entity tag' });
  await lecturer.goto('header', 1);
  expect(reviewOf(student).answers[0].right).toBe(false);
  await lecturer.act('header', 'accept', { key: student.own('header').key, on: true });
  expect(reviewOf(student).answers[0].right).toBe(true);
});

test('it follows an edit, and drops a question that is now another', async () => {
  await answer('status', { chosen: [0] });
  await student.command('lost', { slide: 'status', lost: true });
  await answer('safe', { chosen: [0] });
  hall.restart(edited);
  expect(reviewOf(await hall.join('student'))).toMatchObject({
    answers: [{ slide: { id: 'not-modified' } }],
    lost: [{ id: 'not-modified' }],
  });
});

test('a phone that slept through the end can ask, and learns nothing that was not revealed', async () => {
  await answer('header', { text: 'Vary' });
  await answer('safe', { chosen: [0] });
  student.leave();
  await lecturer.goto('safe', 1);
  await hall.ask('POST /api/classes/ID/end');
  hall.restart();
  const { ticket } = student.last('me').me;
  expect(verdicts(await hall.ask('POST /api/review', { class: hall.opened.id, ticket }))).toEqual([
    ['Header', undefined, undefined],
    ['Safe', 'POST', false],
  ]);
  expect((await hall.send('POST /api/review', { class: hall.opened.id, ticket: `${ticket}0` })).status).toBe(
    401,
  );
});
