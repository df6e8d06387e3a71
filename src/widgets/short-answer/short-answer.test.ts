import { expect, test } from 'vitest';
import { askTag } from '../../../tests/fixtures/questions.ts';
import { useFakeTime } from '../../../tests/fixtures/room/classroom.ts';

useFakeTime();

async function ask(attributes, ...texts) {
  const asked = await askTag(`<ShortAnswer ${attributes} />`);
  const students = await asked.answers(...texts.map((text) => ({ text })));
  const groupOf = (text) => asked.preview().latest.groups.find((group) => group.text === text);
  return Object.assign(asked, {
    students,
    accept: (text, on = true) => asked.lecturer.act('it', 'accept', { key: groupOf(text).key, on }),
    hide: (text) =>
      asked.lecturer.command('moderate', { activity: 'it', id: groupOf(text).id, status: 'hidden' }),
    desk: () => asked.lecturer.last('desk').desk,
  });
}

const listed = ({ groups }) => groups.map(({ text, count, right }) => `${text} ${count}${right ? ' ✓' : ''}`);

test.each([
  ['answer={["ETag", "entity tag"]}', ['etag', ' E-Tag! ', '“Entity  Tag”.'], ['etags', 'an etag', 'tag']],
  ['answer="n!"', ['N!', 'n !'], ['n']],
  ['answer="C++"', ['c++'], ['C', 'C#']],
  ['answer="x²"', ['X²'], ['x2']],
  ['answer={304}', ['304', '３０４'], ['3 04', '-304']],
  ['answer="Co" exact', [' Co '], ['CO', 'Co.']],
  [`answer="print('a')" exact`, ['print( ‘a’ )'], ['print(a)']],
])('with %s, %j are right and %j are not', async (attributes, right, wrong) => {
  const asked = await ask(attributes, ...right, ...wrong);
  expect(asked.marks().map((mark) => mark.right)).toEqual([
    ...right.map(() => true),
    ...wrong.map(() => false),
  ]);
});

test('like answers are grouped under their commonest spelling, and a changed answer leaves its group', async () => {
  const asked = await ask('answer="ETag"', 'age', 'VARY', 'Vary', 'Vary.', 'Vary', 'ETAG');
  await asked.students[0].act('it', 'answer', { text: 'vary' });
  expect(listed(asked.preview().latest)).toEqual(['ETag 1 ✓', 'Vary 5']);
  expect(await asked.students[0].act('it', 'answer', { text: ' \u200b' })).toBe('refused');
  expect(await asked.students[0].act('it', 'answer', { text: 'x'.repeat(81) })).toBe('refused');
});

test('an answer that is accepted on the spot is right in both rounds, until that is undone', async () => {
  const asked = await ask('answer="ETag" discuss', 'a hash', 'Age');
  const [ann, bob] = asked.students;
  await asked.lecturer.goto('it', 1);
  await bob.act('it', 'answer', { text: 'A HASH' });
  await asked.lecturer.goto('it', 2);
  expect(await ann.act('it', 'accept', { key: 'AGE', on: true })).toBe('forbidden');
  await asked.accept('A HASH');
  expect(ann.view('it').solution).toMatchObject({ before: { right: 1 }, latest: { right: 1 } });
  const verdicts = () => [0, 1].map((round) => asked.marks(round).map(({ right }) => right));
  expect(verdicts()).toEqual([[true, false], [true]]);
  expect(await asked.rows(0)).toContainEqual(expect.objectContaining({ label: 'a hash', correct: true }));
  await asked.accept('A HASH', false);
  expect(verdicts()).toEqual([[false, false], [false]]);
});

test('an answer that was accepted is still right after a reset', async () => {
  const asked = await ask('answer="ETag"', 'a hash');
  await asked.accept('a hash');
  await asked.lecturer.command('reset', { activity: 'it', round: 1 });
  await asked.students[0].act('it', 'answer', { text: 'A hash' });
  expect(asked.marks(1)).toEqual([{ text: 'A hash', right: true }]);
});

test('a doubtful answer counts but waits, and one approval shows every copy of it', async () => {
  const asked = await ask('answer="ETag"', 'rude', 'rude', 'rude!?', 'Age');
  await asked.lecturer.goto('it', 1);
  const sent = () => [asked.screen, asked.students[3]].flatMap(({ frames }) => frames).join();
  expect([asked.screen.view('it').solution.latest.total, asked.marks()[0]]).toEqual([
    4,
    { text: '', right: false },
  ]);
  expect(sent() + JSON.stringify(await asked.rows())).not.toMatch(/rude/i);
  await asked.lecturer.command('moderate', { activity: 'it', id: asked.desk().held[0].id, status: 'shown' });
  expect([listed(asked.preview().latest), asked.desk().heldCount]).toEqual([
    ['ETag 0 ✓', 'rude 2', 'Age 1'],
    1,
  ]);
});

test('with approval first, right answers are counted under the author’s words without it', async () => {
  const asked = await ask('answer="ETag"');
  await asked.lecturer.command('approveFirst', { on: true });
  await asked.answers({ text: 'e t a g' }, { text: 'Age' });
  expect([listed(asked.preview().latest), asked.desk().heldCount]).toEqual([['ETag 1 ✓'], 2]);
  expect(asked.marks().map(({ text }) => text)).toEqual(['e t a g', '']);
  expect((await asked.rows()).map(({ label, count }) => `${label} ${count}`)).toEqual([
    'ETag 1',
    'Other answers 1',
  ]);
});

test('what is hidden in the first round stays hidden in the second, and after a reset', async () => {
  const asked = await ask('answer="ETag" discuss', 'insult');
  const [pest] = asked.students;
  await asked.hide('insult');
  await asked.lecturer.goto('it', 1);
  await pest.act('it', 'answer', { text: 'I N S U L T' });
  await asked.lecturer.goto('it', 2);
  await asked.lecturer.goto('it', 0);
  await asked.lecturer.command('reset', { activity: 'it', round: 2 });
  await pest.act('it', 'answer', { text: 'Insult.' });
  await asked.lecturer.goto('it', 2);
  expect(asked.screen.frames.join() + JSON.stringify(await asked.hall.call('report'))).not.toMatch(
    /i ?n ?s ?u/i,
  );
});

test('hiding an answer after the reveal takes it from both rounds and the report, even if it was accepted', async () => {
  const asked = await ask('answer="ETag" discuss', 'insult');
  await asked.lecturer.goto('it', 1);
  await asked.answers({ text: 'insult' });
  await asked.lecturer.goto('it', 2);
  await asked.accept('insult');
  const everything = async () =>
    JSON.stringify([asked.screen.view('it'), await asked.hall.call('report'), asked.marks(0)]);
  expect(await everything()).toMatch(/insult/);
  await asked.hide('insult');
  expect(await everything()).not.toMatch(/insult/i);
});

test('a muted student’s answer goes, and they can write no other', async () => {
  const asked = await ask('answer="ETag"', 'Age', 'Age');
  const [pest] = asked.students;
  await asked.lecturer.command('mute', { person: pest.last('me').me.id, on: true });
  expect(await pest.act('it', 'answer', { text: 'ETag' })).toBe('muted');
  expect(listed(asked.preview().latest)).toEqual(['ETag 0 ✓', 'Age 1']);
});

test('students’ words are published only if chosen, and a phone is sent only the commonest', async () => {
  const asked = await ask(
    'answer="ETag"',
    'etag',
    ...Array.from({ length: 20 }, (_, index) => `guess ${index}`),
  );
  await asked.lecturer.goto('it', 1);
  expect([
    asked.screen.view('it').solution.latest.groups.length,
    asked.preview().latest.groups.length,
  ]).toEqual([8, 21]);
  await asked.accept('guess 5');
  const [{ rows }] = await asked.hall.call('publishable', (await asked.rows())[2].items);
  expect(rows.map(({ label, count }) => `${label}: ${count}`)).toEqual([
    'ETag: 1',
    'guess 1: 1',
    'Other answers: 18',
    'Other right answers: 1',
  ]);
});
