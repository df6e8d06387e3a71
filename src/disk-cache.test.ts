import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { cleanUp } from '../tests/support/cleanup.ts';
import { tempFolder } from '../tests/support/folders.ts';
import { cached, prune, readCache, writeCache } from './disk-cache.ts';

let folder;
beforeEach(() => {
  const home = tempFolder();
  vi.stubEnv('XDG_CACHE_HOME', home);
  folder = join(home, 'lectern/results');
});
afterAll(cleanUp);

test('work is done once for each key, and kept where only its owner can read it', async () => {
  const make = vi.fn(async () => ({ bytes: new Uint8Array([1, 2]) }));
  expect(await cached('a', make)).toEqual(await cached('a', make));
  await cached('b', make);
  expect(make).toHaveBeenCalledTimes(2);
  if (process.platform !== 'win32') expect(statSync(folder).mode & 0o077).toBe(0);
});

test('a damaged entry, or a folder that cannot be made, only means doing the work again', async () => {
  await cached('a', async () => 1);
  for (const name of readdirSync(folder)) writeFileSync(join(folder, name), 'torn');
  expect(await cached('a', async () => 2)).toBe(2);
  vi.stubEnv('XDG_CACHE_HOME', join(tempFolder({ file: '' }), 'file'));
  expect(await cached('a', async () => 3)).toBe(3);
});

test('past its limit, it forgets what has gone longest unused', async () => {
  for (const key of ['used', 'unused']) writeCache(key, 'x'.repeat(1000));
  await sleep(20);
  readCache('used');
  prune(1500);
  expect([readCache('used')?.length, readCache('unused')]).toEqual([1000, undefined]);
});
