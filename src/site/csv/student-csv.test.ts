import { expect, test } from 'vitest';
import { studentsAsCsv } from './student-csv.ts';
import { totalsOf } from './student-totals.ts';

const startedAt = new Date(2026, 9, 8, 12).getTime();
const student = (id, attended, ...answers) => ({ id, name: `Student ${id}`, attended, answers });
const held = (questions, students) => ({ lecture: 'one', startedAt, questions, students });

test('a term has totals, and then each class, for all who are on the list or took part', () => {
  const first = held(
    [{ title: 'Half', scored: true }],
    [student('007', true, { text: '1/2', right: true }), student('8', true, null), student('9', false, null)],
  );
  const second = held(
    [{ title: 'score', scored: false }],
    [student('007', true, null), student('10', true, { text: '=1+1' })],
  );
  const roster = [student('10'), student('007')];
  expect(studentsAsCsv(roster, [first, second]).split('\n')).toEqual([
    'id,name,enrolled,attended,classes,answered,asked,score,out_of,' +
      'one 2026-10-08: attended,one 2026-10-08: score,one 2026-10-08: Half,' +
      'one 2026-10-08 (2): attended,one 2026-10-08 (2): score,one 2026-10-08 (2): score (2)',
    "10,Student 10,true,1,1,1,1,0,0,,,,1,0,'=1+1",
    "007,Student 007,true,2,2,1,2,1,1,1,1,'1/2,1,0,",
    '8,Student 8,false,1,1,0,1,0,1,1,0,,,,',
    '',
  ]);
});

test('a lecture that is taught to two groups counts once, and one that is continued counts twice', () => {
  const ids = ['1', '2', '3', '4', '5', '6', '7'];
  const heldFor = (...present) =>
    held(
      [{ title: 'Half', scored: true }],
      ids.map((id) => student(id, present.includes(id), present.includes(id) ? { right: true } : null)),
    );
  const summed = (...classes) =>
    totalsOf(
      ids.map((id) => student(id)),
      classes,
    ).map(({ attended, classes, score, outOf }) => `${attended}/${classes} ${score}/${outOf}`);
  const [morning, afternoon] = [heldFor('1', '2', '3'), heldFor('3', '4', '5', '6')];
  expect(summed(morning, afternoon)).toEqual([...Array(6).fill('1/1 1/1'), '0/1 0/1']);
  expect(summed(morning, afternoon, morning, afternoon).slice(0, 6)).toEqual(Array(6).fill('2/2 2/2'));
  const continued = { ...afternoon, questions: [{ title: 'Third', scored: true }] };
  expect(summed(morning, continued)[2]).toBe('2/2 2/2');
  expect(summed(morning, heldFor('1', '2')).slice(0, 3)).toEqual(['2/2 2/2', '2/2 2/2', '1/2 1/2']);
});

test('an estimate is a number, and a hidden answer is not taken for none', () => {
  const answers = [{ text: '−0.5 $', value: -0.5 }, { text: '' }, null];
  const one = held(
    answers.map(() => ({ title: 'Q' })),
    [student('1', true, ...answers)],
  );
  expect(studentsAsCsv([student('1')], [one])).toMatch(/,-0\.5,\(hidden\),\n$/);
});

test('only a file that needs it has a byte order mark', () => {
  expect([studentsAsCsv([student('1')], [])[0], studentsAsCsv([student('ö')], [])[0]]).toEqual([
    'i',
    '\uFEFF',
  ]);
});
