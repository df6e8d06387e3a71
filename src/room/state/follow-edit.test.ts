import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { classroom, useFakeTime } from '../../../tests/fixtures/room/classroom.ts';
import { activities } from '../../../tests/fixtures/room/lecture.ts';
import { AnswerPolicy } from '../api/answers.ts';
import { placementsIn } from './placements.ts';

useFakeTime();

/** Slides take their ids from their titles, and activities from their slides, as in a build. */
function lectureOf(...written) {
  const repeats = new Map();
  const secrets = {};
  const slides = written.map(({ title, prompt = '', html = '', options, answer }) => {
    const count = repeats.get(title) ?? 0;
    repeats.set(title, count + 1);
    const id = count ? `${title}-${count}` : title;
    const steps = answer ? 1 : 0;
    const widgets = options
      ? [{ id, kind: answer ? 'quiz' : 'poll', settings: { options }, firstStep: 0, steps }]
      : [];
    if (answer) secrets[id] = { answer };
    return { id, title, html, notes: '', text: prompt, prompt, steps, widgets };
  });
  return { id: 'one', title: 'One', slides, standing: [], secrets };
}

const START = { title: 'start' };
const CACHING = { title: 'check', prompt: 'Which is cached?', options: ['200', '304'], answer: '304' };
const YES_OR_NO = { options: ['yes', 'no'] };

/** A class in which one student has voted for the first option on a slide. */
async function afterVoting(slide, ...written) {
  const hall = classroom();
  hall.restart(lectureOf(...written));
  const [lecturer, ann] = [await hall.join('console'), await hall.join('ann')];
  await lecturer.goto(slide);
  await ann.act(slide, 'vote', 0);
  async function edit(...slides) {
    hall.restart(lectureOf(...slides));
    return hall.join('console');
  }
  const report = async () => {
    const { results } = await hall.call('report');
    return results.map(
      ({ title, rows }) => `${title}: ${rows.map(({ label, count }) => `${label} ${count}`).join(', ')}`,
    );
  };
  return { hall, lecturer, ann, edit, report };
}

const counts = (client, id) => client.view(id).rows.map(({ count }) => count);
const slideOf = (client) => client.last('stage').stage.slide;
const notices = (client) => client.last('desk').desk.warnings;

test.each([
  ['its right answer', { answer: '200' }],
  ['its options', { options: ['304', '200'] }],
  ['the words above it', { prompt: 'Which has no body?' }],
])('a change to %s begins a new round, unrevealed, and the console says so', async (_, change) => {
  const { lecturer, edit, report, hall } = await afterVoting('check', START, CACHING);
  await lecturer.goto('check', 1);
  const desk = await edit(START, { ...CACHING, ...change });
  expect(desk.last('view', 'check')).toMatchObject({ round: 2, view: { answer: change.answer ?? '304' } });
  expect([counts(desk, 'check'), desk.last('stage').stage.step]).toEqual([[0, 0], 0]);
  expect(notices(desk)).toEqual([expect.stringContaining('“check” has changed in the file')]);
  expect(await report()).toEqual(['check: 200 1, 304 0']);
  await (await hall.join('ann')).act('check', 'vote', 1);
  expect(notices(desk)).toEqual([]);
});

test('a line that is added to its slide keeps the round', async () => {
  const { edit } = await afterVoting('check', START, CACHING);
  const desk = await edit(START, { ...CACHING, prompt: `${CACHING.prompt}\nTake your time.` });
  expect([counts(desk, 'check'), notices(desk)]).toEqual([[1, 0], [expect.stringContaining('press Reset')]]);
});

test('a new heading keeps the round, and the console asks about it if that is all that the slide says', async () => {
  const { edit } = await afterVoting('safe', START, { title: 'safe', ...YES_OR_NO });
  const desk = await edit(START, { title: 'idempotent', ...YES_OR_NO });
  expect([counts(desk, 'idempotent'), notices(desk)]).toEqual([
    [1, 0],
    [expect.stringContaining('press Reset')],
  ]);
});

test.each([
  ['a line that is added to its code', { prompt: 'a\nc\nb', html: '<pre>a\nc\nb</pre>' }],
  ['a change in the order of its lines', { prompt: 'b\na' }],
])('%s begins a new round', async (_, change) => {
  const listed = { ...CACHING, prompt: 'a\nb', html: '<pre>a\nb</pre>' };
  const { edit } = await afterVoting('check', START, listed);
  expect(counts(await edit(START, { ...listed, ...change }), 'check')).toEqual([0, 0]);
});

test.each([
  ['is retitled', [{ ...CACHING, title: 'caching' }], ['caching']],
  ['gains a hint', [{ ...CACHING, prompt: `${CACHING.prompt}\nA hint` }], ['check']],
  ['is reworded', [{ ...CACHING, prompt: 'Which has no body?' }], []],
  [
    'could be either of two',
    [
      { ...CACHING, title: 'a' },
      { ...CACHING, title: 'b' },
    ],
    [],
  ],
])('which answers an ended class has released, when its question %s', (_, slides, released) => {
  const { question } = placementsIn(lectureOf(CACHING), activities).get('check');
  const policy = new AnswerPolicy(lectureOf(...slides), activities, { ended: [question], underWay: [] }, 0);
  expect(Object.keys(policy.answers())).toEqual(released);
});

test('a setting that is not asked changes within the round', async () => {
  const { hall } = await afterVoting('check', START, CACHING);
  const kinds = { quiz: { ...activities.quiz, asks: ({ options }) => options } };
  hall.restart(lectureOf(START, CACHING), kinds);
  await (await hall.join('ann')).act('check', 'vote', 0);
  hall.restart(lectureOf(START, { ...CACHING, answer: 'Reworded' }), kinds);
  expect((await hall.join('console')).view('check')).toMatchObject({
    answer: 'Reworded',
    rows: [{ count: 1 }, {}],
  });
});

test('a question with the same title, put before it, takes neither its round nor the class', async () => {
  const { ann, edit, hall } = await afterVoting('check', START, CACHING);
  await ann.command('lost', { slide: 'check', lost: true });
  const { wording } = ann.last('view', 'check');
  const desk = await edit(START, { title: 'check', options: ['GET', 'POST'], answer: 'GET' }, CACHING);
  expect([slideOf(desk), counts(desk, 'check-1'), notices(desk)]).toEqual(['check-1', [1, 0], []]);
  expect((await hall.call('report')).lost).toEqual([{ slide: 'check-1', title: 'check', count: 1 }]);

  const back = await hall.join('ann');
  expect([back.own('check-1').mine, await back.act('check', 'vote', 0)]).toEqual([0, 'unknown']);
  await desk.goto('check');
  expect(desk.view('check').rows).toEqual([
    { label: 'GET', count: 0 },
    { label: 'POST', count: 0 },
  ]);
  // A vote that waited on a phone through the edit.
  expect(await back.act('check', 'vote', 1, { round: 1, wording })).toBe('round-over');
});

test('a retitled slide keeps its round and the class, even when a new slide takes its old title', async () => {
  const { edit, report } = await afterVoting('check', START, CACHING);
  const desk = await edit(START, { title: 'check', ...YES_OR_NO }, { ...CACHING, title: 'caching' });
  expect([slideOf(desk), counts(desk, 'caching'), notices(desk)]).toEqual(['caching', [1, 0], []]);
  expect(await report()).toEqual(['check: 200 1, 304 0']);
});

test('a new vote elsewhere does not inherit the round of a deleted one with the same options', async () => {
  const middle = { title: 'middle', prompt: 'Words' };
  const { edit, report } = await afterVoting('tea', START, { title: 'tea', ...YES_OR_NO }, middle);
  const desk = await edit(START, middle, { title: 'break', ...YES_OR_NO });
  expect(slideOf(desk)).toBe('middle');
  await desk.goto('break');
  expect([counts(desk, 'break'), await report()]).toEqual([[0, 0], ['tea: yes 1, no 0']]);
});

test('a deleted question leaves its round in the report, and has it again when it is put back', async () => {
  const other = { title: 'check', ...YES_OR_NO };
  const { edit, report } = await afterVoting('check', START, CACHING, other);
  let desk = await edit(START, other);
  expect([counts(desk, 'check'), await report()]).toEqual([[0, 0], ['check: 200 1, 304 0']]);
  desk = await edit(START, CACHING, other);
  await desk.goto('check');
  expect(counts(desk, 'check')).toEqual([1, 0]);
});

test('through any insertions and retitlings, each question keeps its own vote, and the class its slide', async () => {
  const title = fc.constantFrom('a', 'b', 'c');
  const edits = fc.array(
    fc.array(fc.record({ insert: fc.boolean(), at: fc.nat(), title }), { minLength: 1, maxLength: 3 }),
    { maxLength: 3 },
  );
  const property = fc.property(
    fc.array(title, { minLength: 1, maxLength: 4 }),
    edits,
    async (titles, rounds) => {
      let made = 0;
      const question = (name) => ({ title: name, options: [`${made++}`, 'other'] });
      const slides = titles.map(question);
      const idOf = (slide) => lectureOf(...slides).slides[slides.indexOf(slide)].id;
      const voted = slides.at(-1);
      const { edit } = await afterVoting(idOf(voted), ...slides);
      let desk;
      for (const changes of [[], ...rounds]) {
        for (const change of changes) {
          if (change.insert) slides.splice(change.at % (slides.length + 1), 0, question(change.title));
          else slides[change.at % slides.length].title = change.title;
        }
        desk = await edit(...slides);
        expect(slideOf(desk)).toBe(idOf(voted));
      }
      for (const slide of slides) {
        await desk.goto(idOf(slide));
        expect(desk.view(idOf(slide)).rows[0]).toEqual({
          label: slide.options[0],
          count: slide === voted ? 1 : 0,
        });
      }
    },
  );
  await fc.assert(property, { seed: 9, numRuns: 150 });
});

test('an ended class’s results need neither its lecture nor its widgets', async () => {
  const { hall, ann } = await afterVoting('check', START, CACHING);
  await ann.command('lost', { slide: 'check', lost: true });
  await hall.call('end');
  const before = await hall.call('report');
  hall.restart(lectureOf({ title: 'other' }), {});
  expect(await hall.call('report')).toEqual(before);
  hall.restart(lectureOf(START, CACHING), { quiz: { ...activities.quiz, results: () => [] } });
  expect(await hall.call('report')).toEqual(before);
  expect(before).toMatchObject({ results: [{ participants: 1 }], lost: [{ title: 'check' }] });
});

test('a class that everyone has left keeps its results when their widget goes', async () => {
  const { hall, lecturer, ann, report } = await afterVoting('check', START, CACHING);
  for (const client of [lecturer, ann]) client.leave();
  await hall.hibernate();
  hall.restart(lectureOf(START), {});
  expect(await report()).toEqual(['check: 200 1, 304 0']);
});

test('rounds that nothing can report are named, and come back with their widget', async () => {
  const { hall, report } = await afterVoting('check', START, CACHING);
  hall.restart(lectureOf(START), {});
  await hall.call('end');
  expect(await hall.call('report')).toMatchObject({ results: [], missing: ['quiz'] });
  hall.restart(lectureOf(START));
  expect(await report()).toEqual(['check: 200 1, 304 0']);
});
