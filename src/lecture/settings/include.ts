import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { isWithin, realPathOf } from '../file-access.ts';
import type { Reporter } from '../problem.ts';
import type { Fields } from './fields.ts';

/** The real paths of the folders outside the course that `include:` lets its lectures read. */
export function readInclude(fields: Fields, dir: string, reporter: Reporter): string[] {
  const folders: string[] = [];
  for (const { text: written, line } of fields.texts('include')) {
    const folder = realPathOf(resolve(dir, written.replaceAll('\\', '/')));
    if (!folder || !statSync(folder).isDirectory()) {
      const remedy = 'Give a folder’s path from the course, with no * or ~, as in ../shared.';
      reporter.warn(line, `There is no folder ${written} to include.`, remedy);
    } else if (isTooWide(folder)) {
      const remedy = 'Name only the folder that the lectures need, as in ../shared.';
      reporter.error(line, `Including ${written} would let a lecture publish any of your files.`, remedy);
    } else {
      folders.push(folder);
    }
  }
  return folders;
}

function isTooWide(folder: string): boolean {
  const isRoot = dirname(folder) === folder;
  return isRoot || isWithin(folder, realPathOf(homedir()) ?? homedir());
}
