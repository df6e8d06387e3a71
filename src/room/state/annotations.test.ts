import { expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { classroom, pass, useFakeTime } from '../../../tests/fixtures/room/classroom.ts';
import { activities, lectureWith } from '../../../tests/fixtures/room/lecture.ts';
import { defineActivity } from '../activity.ts';
import { publicAnnotations } from '../api/annotated-slides.ts';
import { AnswerPolicy } from '../api/answers.ts';
import { LIMITS } from '../limits.ts';

useFakeTime();

const annotate = { input: z.any(), paced: true, apply: (_context, annotate) => ({ annotate }) };
const stickers = defineActivity({
  settings: z.object({}),
  state: z.object({}),
  annotation: z.string(),
  relay: z.object({ x: z.number() }),
  actions: { change: { ...annotate, by: 'presenter' }, careless: { ...annotate, by: 'anyone' } },
  views: { student: () => null, screen: () => null, presenter: () => null },
});

const kinds = { ...activities, quiz: { ...activities.quiz, publicScreen: true }, stickers };
const ID = ':stickers';
const ALL = `annotations:${ID}`;

/** `ids` gives slides other ids, as retitling them or their neighbours would. */
function lectureOf(revision = 'first', ids = {}, options = {}) {
  const lecture = lectureWith(options);
  const slides = lecture.slides.map((slide) => ({ ...slide, id: ids[slide.id] ?? slide.id }));
  return { ...lecture, revision, slides, layers: [{ id: ID, kind: 'stickers', settings: {} }] };
}

async function inClass() {
  const hall = classroom();
  hall.restart(lectureOf(), kinds);
  return { hall, lecturer: await hall.join('console', { watch: [ALL] }) };
}

const change = (slide, keys, more = {}) => ({
  slide,
  put: keys.map((key) => ({ key, page: 0, value: key })),
  remove: [],
  ...more,
});

/** The keys on each slide, from all that a socket has heard. */
function held({ heard }) {
  let slides = {};
  for (const { whole, updates } of heard.filter(({ type }) => type === 'annotations')) {
    if (whole) slides = {};
    for (const { slide, put, remove } of updates) {
      slides[slide] = [
        ...(slides[slide] ?? []).filter((key) => !remove.includes(key)),
        ...put.map(({ key }) => key),
      ];
    }
  }
  return slides;
}

async function stored(hall, lecture = lectureOf()) {
  hall.restart(lecture, kinds);
  return held(await hall.join('screen', { watch: [ALL] }));
}

test('a page is sent only the change, before its answer, and the same change twice counts once', async () => {
  const { hall, lecturer } = await inClass();
  await lecturer.act(ID, 'change', change('start', ['a', 'b']));
  await lecturer.act(ID, 'change', change('start', ['b', 'c'], { remove: ['a', 'unknown'] }));
  expect(lecturer.last('annotations').updates).toEqual([change('start', ['c'], { remove: ['a'] })]);
  expect(lecturer.heard.indexOf(lecturer.last('annotations'))).toBeLessThan(
    lecturer.heard.indexOf(lecturer.last('ack')),
  );
  expect(await stored(hall)).toEqual({ start: ['b', 'c'] });
});

test('a layer is named to a page only once it has something for that page', async () => {
  const { hall, lecturer } = await inClass();
  const ann = await hall.join('ann');
  expect(ann.last('stage').stage).not.toHaveProperty('layers');
  await lecturer.act(ID, 'change', change('end', ['a']));
  expect(lecturer.last('stage').stage.layers).toEqual({ stickers: ['end'] });
  expect(ann.last('stage').stage).not.toHaveProperty('layers');
  await lecturer.goto('end');
  expect(ann.last('stage').stage.layers).toEqual({ stickers: ['end'] });
  expect(held(ann)).toEqual({});
});

test('a student may watch only a slide that the class has seen, and may neither annotate nor relay', async () => {
  const { hall, lecturer } = await inClass();
  await lecturer.act(ID, 'change', change('end', ['secret']));
  const ann = await hall.join('ann', { watch: [ALL, `${ALL}/end`, 'projected:end', `${ALL}/start`] });
  await lecturer.act(ID, 'change', change('start', ['a']));
  expect(held(ann)).toEqual({ start: ['a'] });
  expect(ann.last('projected')).toBeUndefined();
  expect(await ann.act(ID, 'careless', change('start', ['rude']))).toBe('forbidden');
  ann.send({ type: 'relay', activity: ID, message: { x: 1 } });
  await pass();
  expect(lecturer.last('relay')).toBeUndefined();
});

test('a relayed message reaches screens alone, is not stored, and costs the presenter no click', async () => {
  const { hall, lecturer } = await inClass();
  const [screen, ann] = [await hall.join('screen'), await hall.join('ann')];
  const writes = hall.disk.writes.length;
  lecturer.send({ type: 'relay', activity: ID, message: { x: 'left' } });
  for (let x = 0; x < 3000; x++) lecturer.send({ type: 'relay', activity: ID, message: { x } });
  expect(screen.heard.find(({ type }) => type === 'relay').message).toEqual({ x: 0 });
  expect([ann.last('relay'), lecturer.last('relay'), hall.disk.writes.length]).toEqual([
    undefined,
    undefined,
    writes,
  ]);
  expect(await lecturer.goto('poll')).toBe('ack');
});

test('a paced action does not hurry a tally out to the phones', async () => {
  const { hall, lecturer } = await inClass();
  await lecturer.goto('poll');
  const phones = Array.from({ length: 100 }, (_, n) => hall.connect(`student ${n}`));
  await pass();
  const before = phones[0].heard.length;
  for (const [n, phone] of phones.slice(1, 11).entries()) {
    phone.send({ type: 'act', id: 'vote', activity: 'poll', action: 'vote', input: 0 });
    lecturer.send({
      type: 'act',
      id: `s${n}`,
      activity: ID,
      action: 'change',
      input: change('poll', [`s${n}`]),
    });
    await pass(20);
  }
  expect(phones[0].heard.slice(before).filter(({ type }) => type === 'view')).toHaveLength(1);
  expect(held(lecturer).poll).toHaveLength(10);
});

test('a phone gets a projected slide’s tallies as they change, but no view that is the screen’s alone', async () => {
  const { hall, lecturer } = await inClass();
  await lecturer.goto('poll');
  await lecturer.goto('quiz');
  const ann = await hall.join('ann', { watch: ['projected:poll', 'projected:quiz'] });
  await ann.act('poll', 'vote', 0);
  await ann.act('quiz', 'vote', 0);
  const count = (id) =>
    ann.heard.findLast(({ projected }) => projected?.slide === id).projected.views[id].rows[0].count;
  expect([count('quiz'), count('poll')]).toEqual([1, 0]);
});

test('they stay with their slides through edits, and so does a change from before those', async () => {
  const { hall, lecturer } = await inClass();
  await lecturer.act(ID, 'change', change('start', ['a']));
  await lecturer.act(ID, 'change', change('end', ['z']));
  expect(await stored(hall, lectureOf('second', { start: 'end', end: 'last' }))).toEqual({
    end: ['a'],
    last: ['z'],
  });
  const third = lectureOf('third', { start: 'hello', end: 'last' });
  hall.restart(third, kinds);
  await (await hall.join('deck')).act(ID, 'change', change('start', ['late'], { revision: 'first' }));
  expect(await stored(hall, third)).toEqual({ hello: ['a', 'late'], last: ['z'] });
});

test('those of a deleted slide pass to no other, and come back with it', async () => {
  const { hall, lecturer } = await inClass();
  await lecturer.act(ID, 'change', change('end', ['z']));
  expect(await stored(hall, lectureOf('second', { start: 'end' }, { without: 'end' }))).toEqual({
    'end~1': ['z'],
  });
  expect(await stored(hall)).toEqual({ end: ['z'] });
});

test('nothing is said of a change that could not be stored', async () => {
  const { hall, lecturer } = await inClass();
  const screen = await hall.join('screen', { watch: [ALL] });
  vi.spyOn(console, 'error').mockImplementation(() => {});
  hall.disk.failing = true;
  expect(await lecturer.act(ID, 'change', change('start', ['a']))).toBeUndefined();
  expect(held(screen)).toEqual({});
});

test('past the limit a change is refused whole, and erasing makes room', async () => {
  const { lecturer } = await inClass();
  const large = (key) => ({
    slide: 'start',
    put: [{ key, page: 0, value: 'x'.repeat(LIMITS.annotationsLength / 25 - 2) }],
    remove: [],
  });
  for (let n = 0; n < 25; n++) expect(await lecturer.act(ID, 'change', large(`${n}`))).toBe('ack');
  expect(await lecturer.act(ID, 'change', change('start', ['more']))).toBe('too-many');
  expect(await lecturer.act(ID, 'change', change('start', ['more'], { remove: ['0'] }))).toBe('ack');
  expect(await lecturer.act(ID, 'change', change('nowhere', ['lost']))).toBe('unknown');
});

test('published, they are those made by then, on today’s slides, and wait for a question’s answer', async () => {
  const { hall, lecturer } = await inClass();
  await lecturer.goto('quiz');
  await (await hall.join('ann')).act('quiz', 'vote', 0);
  await lecturer.act(ID, 'change', change('start', ['kept', 'erased']));
  await lecturer.act(ID, 'change', change('quiz', ['ring']));
  const { order } = await hall.call('lastAnnotation');
  await lecturer.act(ID, 'change', change('start', ['later'], { remove: ['erased'] }));
  const kept = await hall.call('annotations', order);
  function shown(lecture) {
    const policy = new AnswerPolicy(lecture, kinds, { ended: [], underWay: [] }, Date.now());
    return publicAnnotations(kept, lecture, kinds, policy);
  }

  const open = shown(lectureOf('second', { start: 'hello' }));
  expect(
    open.annotated.map(({ slide, annotations }) => [slide, ...annotations.map(({ key }) => key)]),
  ).toEqual([
    ['hello', 'kept'],
    ['quiz', 'ring'],
  ]);
  expect(open.annotated[1].views.quiz.rows[0].count).toBe(1);
  expect(shown(lectureOf('third', {}, { options: ['x', 'y'] })).annotated[1].views).toBeUndefined();

  const waiting = lectureOf('first', {}, { answersFrom: Infinity });
  expect(shown(waiting)).toMatchObject({ annotated: [{ slide: 'start' }], withheld: ['quiz'] });
  // The question has moved to another slide, and the ring would still show which option is right.
  const [start, poll, quiz, end] = waiting.slides;
  const moved = [start, poll, { ...quiz, widgets: [] }, { ...end, widgets: quiz.widgets }];
  expect(shown({ ...waiting, slides: moved }).annotated).toHaveLength(1);
});
