/** Keeps the results of slow work between commands, in the user's cache folder. Any of it may be deleted at any time. */
import { hash } from 'node:crypto';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { fingerprint } from './fingerprint.ts';
import { PACKAGE_ROOT } from './package-root.ts';

const MOST_BYTES = 500_000_000;
const MOST_FILES = 20_000;
const PRUNE_EVERY_MS = 3_600_000;

const folder = (): string =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'lectern', 'results');

let version: string | undefined;

/** Lectern's own code is part of every key, since another version may give another result. */
function fileFor(key: string): string {
  version ??= fingerprint([join(PACKAGE_ROOT, import.meta.url.endsWith('.ts') ? 'src' : 'lib/cli.js')]).hash;
  return join(folder(), hash('sha256', version + key));
}

/** Deletes what has gone longest unused, until the rest is within the limits. */
export function prune(mostBytes: number = MOST_BYTES): void {
  const paths = readdirSync(folder()).map((name) => join(folder(), name));
  const files = paths.map((path) => ({ path, stats: statSync(path) }));
  let bytes = 0;
  for (const [index, { path, stats }] of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs).entries()) {
    bytes += stats.size;
    if (bytes > mostBytes || index >= MOST_FILES) rmSync(path, { force: true });
  }
}

function pruneIfDue(): void {
  const mark = join(folder(), 'pruned');
  if (Date.now() - (statSync(mark, { throwIfNoEntry: false })?.mtimeMs ?? 0) < PRUNE_EVERY_MS) return;
  writeFileSync(mark, '');
  prune();
}

export function readCache<Value>(key: string): Value | undefined {
  try {
    const file = fileFor(key);
    const value = deserialize(readFileSync(file)) as Value;
    utimesSync(file, new Date(), new Date());
    return value;
  } catch {
    return undefined;
  }
}

export function writeCache(key: string, value: unknown): void {
  const file = fileFor(key);
  const draft = `${file}.${process.pid}`;
  try {
    // Some of it comes from private notes.
    mkdirSync(folder(), { recursive: true, mode: 0o700 });
    writeFileSync(draft, serialize(value));
    renameSync(draft, file);
    pruneIfDue();
  } catch {
    // With a full or read-only disk, the work is just done again next time.
  }
}

/** What `make` returned before, or else what it returns now. The key must hold all that the result depends on. */
export async function cached<Value>(key: string, make: () => Promise<Value>): Promise<Value> {
  const kept = readCache<Value>(key);
  if (kept !== undefined) return kept;
  const value = await make();
  writeCache(key, value);
  return value;
}
