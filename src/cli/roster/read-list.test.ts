import { describe, expect, test } from 'vitest';
import { mergeRoster } from './merge.ts';
import { readClassList } from './read-list.ts';

const read = (text, flags?, known?) => readClassList(Buffer.from(text), flags, known);
const pairs = (...args) => read(...args).students.map(({ id, name }) => `${id} ${name}`);

const PLAIN = 'id,name\n007,Student Ö\n012,Student 2\n';
const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)
,,,,,Manual Posting
    Points Possible,,,,,10.00
Student Ö,41,007,s1,A,8
Student 2,42,012,s2,A,
Student 2,42,012,s2,B,
"Student, Test",49,,9f8e,A,
`;
const BLACKBOARD = [
  '"Last Name"\t"First Name"\t"Username"\t"Last Access"\t"Student ID"',
  '"Ö"\t"Student"\t"s1"\t\t"007"',
  '"2"\t"Student"\t"s2"\t"2026-10-01"\t"012"',
  '"Lecturer"\t"The"\t"l1_previewuser"\t""\t""',
].join('\r\n');

test.each([
  ['plain', PLAIN],
  ['Excel’s UTF-8', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
  [
    'Excel’s European',
    Buffer.from('sep=;\r\nName;Vorname;Matrikelnummer\r\nÖ;Student;007\r\n2;Student;012\r\n;;', 'latin1'),
  ],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le').swap16()],
  ['decomposed', PLAIN.normalize('NFD')],
  ['Canvas', CANVAS],
  [
    'Moodle',
    '"First name",Surname,"ID number","Email address"\nStudent,Ö,007,s1@example.edu\nStudent,2,012,s2@example.edu',
  ],
  ['Blackboard', Buffer.from(`\uFEFF${BLACKBOARD}`, 'utf16le')],
  [
    'titled and totalled',
    `Class list, term 1\nName,The course\n\nStudent,\nStudent No.,Full name\n007,Student Ö\n012,Student 2\nTotal,2`,
  ],
  ['protected from Excel', `id,name\n="007",Student Ö\n'012,Student 2`],
  ['without headings', 'Student Ö,007\nStudent 2,012'],
  ['with unknown headings', 'Tunnus,Nimi\n007,Student Ö\n012,Student 2'],
])('a list is read: %s', (_, bytes) => {
  expect(pairs(bytes)).toEqual(['007 Student Ö', '012 Student 2']);
});

test.each(['"1,000,123"', '1 000 123', '1.000.123', '1000123.0', '1.000123E+06', '１０００１２３'])(
  'the id %s is 1000123',
  (id) => expect(pairs(`id,name\n${id},A`)).toEqual(['1000123 A']),
);

test('a semicolon wins over the comma in each name, and a list of names alone will do', () => {
  expect(pairs('id;name\n1;One, Student\n2;Two, Student')).toEqual(['1 One, Student', '2 Two, Student']);
  expect(pairs('Name\nStudent 1')).toEqual(['Student 1 Student 1']);
});

test('a row’s number is no id, and a heading may write “number” as #', () => {
  const students = ['00123 Student A', '00124 Student B'];
  expect(pairs('1,00123,Student A\n2,00124,Student B\n')).toEqual(students);
  expect(pairs('Name,Student #\nStudent A,00123\nStudent B,00124\n')).toEqual(students);
});

test.each(['ID #', 'Student ID#', 'Student ID No.'])('%s heads the ids', (heading) => {
  expect(pairs(`${heading},Name,Email\n1001,Student A,a@example.edu`)).toEqual(['1001 Student A']);
});

test('ids may count from 1, if no other column could be ids or the passcodes so far depend on them', () => {
  const students = ['1 Student A', '2 Student B'];
  expect(pairs('1,Student A,2024\n2,Student B,2024\n')).toEqual(students);
  expect(pairs('1,Student A,a@example.edu\n2,Student B,b@example.edu\n', {}, ['1', '2'])).toEqual(students);
});

test('row numbers never stand in for ids that have a repeat or a gap', () => {
  expect(() => read('1,1001,Student A\n2,1002,Student B\n3,1002,Student C')).toThrow('both have the id 1002');
  expect(() => read('1,1001,Student A\n2,,Student B\n3,1003,Student C')).toThrow('Line 2 has no');
});

test('a column with a gap gives way, unless the passcodes so far depend on it', () => {
  const list = 'ID number,Name,Email\n007,A,a@example.edu\n,B,b@example.edu';
  expect(pairs(list)).toEqual(['a@example.edu A', 'b@example.edu B']);
  expect(read(list).notices[0]).toContain('"ID number" is empty on line 3');
  expect(() => read(list, {}, ['007'])).toThrow('Line 3 has no "ID number" for B.');
  expect(pairs(CANVAS, {}, ['41'])).toEqual(['41 Student Ö', '42 Student 2']);
});

test('columns can be named, by heading or by number', () => {
  expect(
    pairs('Tunnus,Suku,Etu,Ryhmä\nabc,One,Student,A', { idColumn: 'tunnus', nameColumn: ['3', 'Suku'] }),
  ).toEqual(['abc Student One']);
  expect(() => read(PLAIN, { idColumn: 'number' })).toThrow('give its number: id, name.');
});

test.each([
  ['', 'no students'],
  ['id,name\n', 'no students'],
  ['PK\x03\x04…', 'Save As, CSV UTF-8'],
  ['id,name\n1,A\n1,B', 'Lines 2 and 3 both have the id 1'],
  ['id,name\n1.23457E+11,A', 'Line 2 has the id 1.23457E+11, which a spreadsheet has rounded'],
  ['id,name\n1,"A\n2,B', 'stray quotation mark'],
  ['some words\nmore words', 'None of its columns looks like ids'],
])('%j is refused: %s', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

describe('reading a list again', () => {
  const listOf = (...ids) => ids.map((id) => ({ id, name: `Student ${id}` }));
  const first = mergeRoster([], listOf('007', '8', 'ab'));

  test('keeps each passcode, through a time off the list too', () => {
    const second = mergeRoster(first, listOf('9', '007'));
    expect(second.map(({ id, dropped }) => [id, dropped])).toEqual([
      ['9', undefined],
      ['007', undefined],
      ['8', true],
      ['ab', true],
    ]);
    expect(mergeRoster(second, listOf('007', '8', 'ab')).slice(0, 3)).toEqual(first);
  });

  test('knows an id that has lost its zeros, unless both are on the list', () => {
    expect(mergeRoster(first, listOf('7', '8', 'AB')).map(({ id, passcode }) => [id, passcode])).toEqual(
      first.map(({ id, passcode }) => [id, passcode]),
    );
    const [seven, padded] = mergeRoster(first, listOf('7', '007'));
    expect([seven.id, padded]).toEqual(['7', first[0]]);
  });

  test('takes the passcodes of a list that was printed elsewhere, but no weak or repeated one', () => {
    const { students } = read('id,name,passcode\n1,A,BCDFGHJK\n2,B,BCDFGHJK\n3,C,1234');
    const [kept, ...made] = mergeRoster([], students).map(({ passcode }) => passcode);
    expect(kept).toBe('BCDFGHJK');
    for (const passcode of made) expect(passcode).toMatch(/^(?!BCDFGHJK)\w{8}$/);
  });
});
