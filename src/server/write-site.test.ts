import { existsSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFiles, tempFolder } from '../../tests/support/index.ts';
import { checkOutFolder, writeSite } from './write-site.ts';

test('a folder with someone else’s files in it is refused', () => {
  expect(() => checkOutFolder(tempFolder({ 'thesis.txt': '' }), '/course')).toThrow('did not put there');
  expect(() => checkOutFolder('/course/public/site', '/course')).toThrow('sources');
});

test('a second build removes what the first wrote, and nothing else', () => {
  const out = tempFolder();
  writeSite(out, new Map([['old/slides/index.html', '']]));
  writeFileSync(join(out, 'CNAME'), '');
  checkOutFolder(out, '/course');
  writeSite(out, new Map([['new/index.html', '']]));
  const there = ['old', 'new/index.html', 'CNAME'].map((path) => existsSync(join(out, path)));
  expect(there).toEqual([false, true, true]);
});

test('a second build writes only what has changed', () => {
  const out = tempFolder();
  writeSite(out, new Map(Object.entries({ 'same.txt': 'é', 'edited.txt': 'old' })));
  utimesSync(join(out, 'same.txt'), 0, 0);
  writeSite(out, new Map(Object.entries({ 'same.txt': 'é', 'edited.txt': 'new' })));
  expect([statSync(join(out, 'same.txt')).mtimeMs, readFiles(out)['edited.txt']]).toEqual([0, 'new']);
});
