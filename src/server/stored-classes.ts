import {
  accessSync,
  constants,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { SharedResults } from '../room/api/types.ts';
import { type Access, callApi } from './api.ts';
import { readIfThere } from './disk.ts';
import { lockData } from './lock.ts';
import { readPublishedCopy } from './published-copy.ts';
import { repairData, type StoredClass } from './repair.ts';
import { localClass } from './running.ts';
import { BUNDLE_FILE, isFormat1, ROOMS_FOLDER } from './worker-config.ts';
import { ServerDidNotStart, withServer } from './workerd.ts';

const ATTEMPTS = 10;

/** `damaged` is for a stopped server, which may be too old to know. A running one lists its own. */
type Use<Result> = (access: Access, damaged: StoredClass[]) => Promise<Result>;

const hasClasses = (data: string): boolean =>
  [BUNDLE_FILE, ROOMS_FOLDER].every((name) => existsSync(join(data, name)));

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Reading a class changes its files, so it is done on a copy, and a backup stays as it is. */
function copyOf(data: string): string {
  const copy = mkdtempSync(join(tmpdir(), 'lectern-'));
  for (const name of globSync([`${ROOMS_FOLDER}/*/*`, 'published.json', 'server.json'], { cwd: data })) {
    mkdirSync(dirname(join(copy, name)), { recursive: true });
    // A plain copy of a read-only file would be read-only too.
    writeFileSync(join(copy, name), readFileSync(join(data, name)));
  }
  return copy;
}

/** The course is not needed, and may be broken by now: the server that last ran here reads what it wrote. */
async function withOwnServer<Result>(data: string, use: Use<Result>, unlock?: () => void): Promise<Result> {
  let copy: string, bundle: string;
  try {
    bundle = readFileSync(join(data, BUNDLE_FILE), 'utf8');
    copy = copyOf(data);
  } finally {
    unlock?.();
  }
  try {
    const damaged = repairData(copy, true).classes.filter(({ damage }) => damage);
    return await withServer(copy, bundle, (access) => use(access, damaged));
  } catch (cause) {
    if (!(cause instanceof ServerDidNotStart)) throw cause;
    const remedy = 'Run "lectern start" once, which writes it again, and then repeat this.';
    throw new Error(`${join(data, BUNDLE_FILE)} is damaged, so the classes cannot be read.\n${remedy}`, {
      cause,
    });
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

/** Gives access to the classes in a data folder, through its running server or else a brief one. */
export async function withStoredClasses<Result>(data: string, use: Use<Result>): Promise<Result> {
  if (!hasClasses(data)) {
    throw new Error(
      `No class has been held with the data in ${data}.\nName the course’s folder, or pass its --data.`,
    );
  }
  // No server can be running on a folder that cannot be written to, and no lock can be taken there.
  if (!isWritable(data)) return withOwnServer(data, use);
  // Whoever has the lock may be a server that is still starting, or another export.
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const running = localClass(data);
    if (running) return use(running, []);
    const unlock = lockData(data);
    if (unlock) return withOwnServer(data, use, unlock);
  }
  throw new Error(`Another Lectern is busy with ${data}.\nLet it finish, then try again.`);
}

/** What the course's classes have published and seen, for a static build. */
export async function sharedResultsIn(data: string): Promise<SharedResults> {
  if (hasClasses(data) && !isFormat1(readIfThere(join(data, BUNDLE_FILE)) ?? '')) {
    return withStoredClasses(data, (access) => callApi<SharedResults>(access, 'GET', '/api/shared'));
  }
  if (hasClasses(data))
    console.error(
      'Answers that earlier classes have seen are released once "lectern start" has upgraded those classes.',
    );
  return { published: readPublishedCopy(data) ?? {}, revealed: {} };
}
