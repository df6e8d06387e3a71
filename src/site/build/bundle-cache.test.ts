import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { cleanUp } from '../../../tests/support/cleanup.ts';
import { tempFolder, writeFiles } from '../../../tests/support/folders.ts';
import { textOf } from './bundle-cache.ts';
import { bundle } from './esbuild.ts';

afterAll(cleanUp);

test('a bundle is reused until a file in it changes, or a new file takes its place', async () => {
  const dir = tempFolder({ 'main.js': 'export * from "./word"', 'word.js': 'export const word = "one"' });
  let runs = 0;
  const plugins = [{ name: 'count', setup: () => void runs++ }];
  async function bundled() {
    // A file that is as new as the build is not trusted.
    await sleep(20);
    return textOf(await bundle(dir, { entryPoints: [join(dir, 'main.js')], plugins }));
  }
  expect(await bundled()).toBe(await bundled());
  expect(runs).toBe(1);
  writeFiles(dir, { 'word.js': 'export const word = "two"' });
  expect(await bundled()).toContain('two');
  writeFiles(dir, { 'word.ts': 'export const word = "new"' });
  expect(await bundled()).toContain('new');
});
