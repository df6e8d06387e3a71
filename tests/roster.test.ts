import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { runLectern, tempFolder, writeFiles } from './support/index.ts';

const LIST = 'id,name\n007,Student 1\n012,Student 2\n';
const passcodesIn = ({ stdout }) => parse(stdout, { columns: true, bom: true }).map((row) => row.passcode);

async function courseWithList() {
  const dir = tempFolder({ 'slides/one.mdx': '# One', 'list.csv': LIST });
  const roster = (...args) => runLectern(['roster', ...args], { cwd: dir });
  return { dir, roster, first: passcodesIn(await roster('list.csv')) };
}

test('a list read again names each id whose name has changed, and no other', async () => {
  const { dir, roster } = await courseWithList();
  writeFiles(dir, { 'list.csv': LIST.replace('Student 2', 'Student 3') });
  const { stderr } = await roster('list.csv');
  expect(stderr).toContain('012 was Student 2 and is now Student 3');
  expect(stderr).not.toContain('007');
});

test('--reset changes one passcode, and the passcodes outlast --clear', async () => {
  const { roster, first } = await courseWithList();
  const second = passcodesIn(await roster('--reset', '012'));
  expect(second[0]).toBe(first[0]);
  expect(second[1]).not.toBe(first[1]);
  expect((await roster('--clear')).stderr).toContain('anyone with the join code');
  const again = await roster('list.csv');
  expect(passcodesIn(again)).toEqual(second);
  expect(again.stderr).not.toContain(' was ');
});
