import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { srcDirOf } from '../fragments/site-folder.ts';
import { COURSE_PARTS } from '../lecture/course-parts.ts';
import { isWithin } from '../lecture/file-access.ts';
import { type Content, isOnDisk, writeContent } from '../lecture/file-content.ts';
import type { Site } from '../site/build/index.ts';

/** Lists what the last build wrote, which is all that the next one may remove. */
const INVENTORY = '.lectern-site';

/** Throws unless `out` is new, empty, or holds an earlier build. */
export function checkOutFolder(out: string, course: string): void {
  const elsewhere = 'Give --out a new or empty folder.';
  if ([...COURSE_PARTS, srcDirOf(course) || 'src'].some((part) => isWithin(join(course, part), out))) {
    throw new Error(`${out} is among the course's sources.\n${elsewhere}`);
  }
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new Error(`${out} is a file.\n${elsewhere}`);
  const visible = readdirSync(out).filter((name) => !name.startsWith('.'));
  if (visible.length > 0 && !existsSync(join(out, INVENTORY))) {
    throw new Error(`${out} holds files that Lectern did not put there.\n${elsewhere}`);
  }
}

/** Removes the folder of a file that has gone, and those above it, for as long as they are empty. */
function removeEmptyFolders(file: string, out: string): void {
  for (let folder = dirname(file); relative(out, folder) !== ''; folder = dirname(folder)) {
    if (!existsSync(folder) || readdirSync(folder).length > 0) return;
    rmdirSync(folder);
  }
}

/** Whether an earlier build has written the same. Such a file keeps its date, so a tool that uploads passes over it. */
function isWritten(path: string, content: Content): boolean {
  const copy = statSync(path, { throwIfNoEntry: false });
  if (!copy?.isFile()) return false;
  if (isOnDisk(content))
    return copy.size === content.size && copy.ctimeMs > statSync(content.realPath).ctimeMs;
  return copy.size === Buffer.byteLength(content) && readFileSync(path).equals(Buffer.from(content));
}

/** `isThere` says which files need not be written again. */
export function writeSite(out: string, files: Site['files'], isThere?: (path: string) => boolean): void {
  const inventory = join(out, INVENTORY);
  const earlier = existsSync(inventory) ? readFileSync(inventory, 'utf8').split('\n') : [];
  for (const path of earlier) {
    const stale = resolve(out, path);
    if (!path || files.has(path) || !isWithin(out, stale)) continue;
    rmSync(stale, { force: true });
    // Even an empty folder would give away the address of what is now held back.
    removeEmptyFolders(stale, out);
  }
  mkdirSync(out, { recursive: true });
  writeFileSync(inventory, [...files.keys()].join('\n'));
  // Without this, GitHub Pages leaves out folders whose names start with an underscore.
  writeFileSync(join(out, '.nojekyll'), '');
  for (const [path, content] of files) {
    if (!isThere?.(path) && !isWritten(join(out, path), content)) writeContent(join(out, path), content);
  }
}
