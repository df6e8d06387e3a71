import { expect, test } from 'vitest';
import { studentsAsCsv } from './student-csv.ts';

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
    [student('007', false, null), student('10', true, { text: '=1+1' })],
  );
  const roster = [student('10'), student('007')];
  expect(studentsAsCsv(roster, [first, second]).split('\n')).toEqual([
    'id,name,enrolled,attended,classes,answered,asked,score,out_of,' +
      'one 2026-10-08: attended,one 2026-10-08: score,one 2026-10-08: Half,' +
      'one 2026-10-08 (2): attended,one 2026-10-08 (2): score,one 2026-10-08 (2): score (2)',
    "10,Student 10,true,1,1,1,1,0,0,,,,1,0,'=1+1",
    "007,Student 007,true,1,2,1,2,1,1,1,1,'1/2,0,0,",
    '8,Student 8,false,1,1,0,1,0,1,1,0,,,,',
    '',
  ]);
});

test('only a file that needs it has a byte order mark', () => {
  expect([studentsAsCsv([student('1')], [])[0], studentsAsCsv([student('ö')], [])[0]]).toEqual([
    'i',
    '\uFEFF',
  ]);
});
