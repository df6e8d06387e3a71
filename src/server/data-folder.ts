import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { DATA_FOLDER_MARKS, isWithin } from '../lecture/file-access.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { cannotKeep, readIfThere, writeWhole } from './disk.ts';

const USUAL_NAME = '.lectern';
const IGNORE_ALL = '*\n';

/** Lectern replaces these without asking, and a user may have their own by the same names. */
const REPLACED = ['server.js', 'server.json', 'deploy', 'rehearsal'];

export interface Folders {
  /** The course to present. */
  course: string;
  /** Where its key and classes are kept. */
  data: string;
  /** The folder held no course, so `course` is the one that comes with Lectern. */
  bundled: boolean;
}

export function dataFolder(dir = '.', data?: string): string {
  return resolve(data ?? join(dir, USUAL_NAME));
}

/** A rehearsal keeps apart from real classes, and may run beside one. */
export const rehearsalFolder = (data: string): string => join(data, 'rehearsal');

/** So does `dev`, so that an author's trial answers never reach a real class. */
export const devFolder = (data: string): string => join(data, 'dev');

export function findFolders(dir = '.', data?: string): Folders {
  if (!existsSync(dir) || !statSync(dir).isDirectory()) {
    throw new Error(
      `There is no folder at ${resolve(dir)}.\nName the folder that holds slides/, or make one with "lectern init".`,
    );
  }
  const bundled = !['slides', 'pages'].some((part) => existsSync(join(dir, part)));
  const folders = { course: bundled ? PACKAGE_ROOT : resolve(dir), data: dataFolder(dir, data), bundled };
  if (isWithin(join(folders.course, 'public'), folders.data)) {
    throw new Error(
      'The data folder is inside public/, where anyone could fetch the key.\nChoose another with --data.',
    );
  }
  return folders;
}

/** What to do about a folder with no `slides/`. It may hold a lecture that only needs moving. */
export function howToMakeCourse(dir: string): string {
  if (basename(resolve(dir)) === 'slides') return 'To present these slides, name the folder above this one.';
  const stray = readdirSync(dir).find((name) => /^(?![._~#]|readme\.md$).*\.(?:mdx?|qmd)$/i.test(name));
  return stray
    ? `To present ${stray}, move it and its images into a folder named slides/.`
    : 'Make a course with "lectern init DIR".';
}

export function createDataFolder(data: string): void {
  let entries: string[];
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    entries = readdirSync(data);
  } catch (cause) {
    throw cannotKeep(data, cause);
  }
  // A folder that the user also keeps other things in must not vanish from their repository.
  const ignore = join(data, '.gitignore');
  if (basename(data) === USUAL_NAME || entries.length === 0) return writeWhole(ignore, IGNORE_ALL);
  if (readIfThere(ignore) === IGNORE_ALL || DATA_FOLDER_MARKS.some((name) => entries.includes(name))) return;
  const theirs = REPLACED.find((name) => entries.includes(name));
  if (theirs) {
    throw new Error(`Lectern would replace ${join(data, theirs)}.\nChoose an empty folder with --data.`);
  }
}

export const readKey = (data: string): string | undefined =>
  readIfThere(join(data, 'key'))?.trim() || undefined;

export const newKey = (): string => randomBytes(24).toString('base64url');

export function saveKey(data: string, key: string): string {
  writeWhole(join(data, 'key'), `${key}\n`);
  return key;
}
