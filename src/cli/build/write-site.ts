import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Site } from '../../site/build/index.ts';

/** Lists what the last build wrote, which is all that the next one may remove. */
const INVENTORY = '.lectern-site';

const isWithin = (folder: string, path: string): boolean => !relative(folder, path).startsWith('..');

/** Throws unless `out` is new, empty, or holds an earlier build. */
export function checkOutFolder(out: string, course: string): void {
  const elsewhere = 'Give --out a new or empty folder.';
  if (['public', 'slides', 'pages', 'demos', 'src'].some((part) => isWithin(join(course, part), out))) {
    throw new Error(`${out} is among the course's sources.\n${elsewhere}`);
  }
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new Error(`${out} is a file.\n${elsewhere}`);
  const visible = readdirSync(out).filter((name) => !name.startsWith('.'));
  if (visible.length > 0 && !existsSync(join(out, INVENTORY))) {
    throw new Error(`${out} holds files that Lectern did not put there.\n${elsewhere}`);
  }
}

export function writeSite(out: string, files: Site['files']): void {
  const inventory = join(out, INVENTORY);
  const earlier = existsSync(inventory) ? readFileSync(inventory, 'utf8').split('\n') : [];
  for (const path of earlier) {
    const stale = resolve(out, path);
    if (path && !files.has(path) && isWithin(out, stale)) rmSync(stale, { force: true });
  }
  mkdirSync(out, { recursive: true });
  writeFileSync(inventory, [...files.keys()].join('\n'));
  // Without this, GitHub Pages leaves out folders whose names start with an underscore.
  writeFileSync(join(out, '.nojekyll'), '');
  for (const [path, content] of files) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), content);
  }
}
