/** A Mac or Windows finds a file however its name is cased, and a web server does not. So names are looked up alike on all. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** A Mac may store an accent as a separate character, where a keyboard types one. */
const folded = (name: string): string => name.normalize('NFC').toLowerCase();

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The path that `name` leads to from `folder`, with each part spelt as it is on the disk. */
export function pathAsStored(folder: string, name: string): string {
  let path = folder;
  for (const part of name.split('/')) {
    const names = namesIn(path);
    const stored = names.includes(part) ? part : names.find((each) => folded(each) === folded(part));
    path = join(path, stored ?? part);
  }
  return path;
}
