import { realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/**
 * esbuild makes a file for each set of entries that share some code, which can be dozens of tiny ones. This has each
 * of `entries` import `shared`, so that all which it leads to stays in one.
 */
export function sharedChunk(shared: string, entries: string[]): Plugin {
  const line = `import ${JSON.stringify(shared)};`;
  return {
    name: `shared-chunk ${shared} ${entries.join()}`,
    setup(build) {
      const files = new Set(entries.map((entry) => realpathSync(entry)));
      build.onLoad({ filter: /\.tsx?$/, namespace: 'file' }, async ({ path }) =>
        files.has(path)
          ? { contents: `${await readFile(path, 'utf8')}\n${line}`, loader: 'default' }
          : undefined,
      );
    },
  };
}
