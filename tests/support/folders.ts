import {
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import { onCleanUp } from './cleanup.ts';

export type FileTree = Record<string, string | Uint8Array>;

/** Every file under a folder, by path, with the search index unzipped so that its words can be looked for. */
export function readFiles(dir: string): Record<string, string> {
  const entries = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const files = entries.map(({ parentPath, name }) => {
    const bytes = readFileSync(join(parentPath, name));
    return [
      relative(dir, join(parentPath, name)).replaceAll('\\', '/'),
      (/\.pf_/.test(name) ? gunzipSync(bytes) : bytes).toString(),
    ];
  });
  return Object.fromEntries(files);
}

export function writeFiles(dir: string, files: FileTree): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
}

/** A temporary folder with these files in it. */
export function tempFolder(files: FileTree = {}): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'lectern-test-')));
  onCleanUp(() => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  writeFiles(dir, files);
  return dir;
}

/** A copy of week 9's `demos/`, for a course that uses its widgets. */
export function week9Widgets(): FileTree {
  const paths = globSync('demos/**/*.*', { cwd: PACKAGE_ROOT });
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(PACKAGE_ROOT, path))]));
}

/** The lecture `one`, with the slides `caching`, `cache` (the vote `first`) and `goodbye`. */
export const SMALL_COURSE: FileTree = {
  'slides/one.mdx': `---
title: Caching
date: 2020-03-04
---

# Caching

---

## Cache

<Vote id="first">
- The home page
- The search results
</Vote>

<Notes>Only the lecturer reads this.</Notes>

---

## Goodbye
`,
};
