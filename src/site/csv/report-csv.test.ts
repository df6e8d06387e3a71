import { expect, test } from 'vitest';
import { reportAsCsv } from './report-csv.ts';

function lines(rows) {
  const results = [{ activity: 'a', kind: 'vote', title: 'Pick', round: 2, participants: 3, rows }];
  const report = { id: 'c1', lecture: 'one', title: 'One', startedAt: 0, joined: 4, results };
  const rest = { lost: [{ slide: 's', title: 'Hard', count: 2 }], attendance: [{ at: 60_000, count: 4 }] };
  return reportAsCsv({ ...report, ...rest }).split('\n');
}

test('a class is one table', () => {
  expect(lines([{ label: 'Ja, 好 👍', count: 3, correct: true }])).toEqual([
    '\uFEFFclass,lecture,record,id,kind,title,round,participants,label,count,correct',
    'c1,one,result,a,vote,Pick,2,3,"Ja, 好 👍",3,true',
    'c1,one,lost,s,,Hard,,,,2,',
    'c1,one,attendance,,,,,,1970-01-01T00:01:00.000Z,4,',
    'c1,one,joined,,,One,,,1970-01-01T00:00:00.000Z,4,',
    '',
  ]);
});

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['a;=1+1', '"a;=1+1"'],
  ['1,500', `"'1,500"`],
  ...[
    '1/2',
    '007',
    '3-5',
    '1.10',
    '1e3',
    '50%',
    '$5',
    '(5)',
    '12:30',
    '9 am',
    'March 3',
    'TRUE',
    '1 1/2',
    '1234567890123456',
  ].map((label) => [label, `'${label}`]),
  ...['42', '0', '10^3', '12.5 ms', 'May', 'HTTP/2', 'e'].map((label) => [label, label]),
])('a spreadsheet takes %s as text', (label, cell) => {
  expect(lines([{ label, count: 1 }])[1]).toContain(`,${cell},1,`);
});
