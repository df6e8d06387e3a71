/** Makes the phone's app smaller, and quicker to start. */
import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { PACKAGE_ROOT } from '../../package-root.ts';
import type { Bundled } from './bundle-cache.ts';
import { ENTRIES } from './entries.ts';
import { importsOf } from './import-graph.ts';

/** Lets the minifier drop partysocket's debugging log, which is never on, and its advice for use outside a browser. */
export const withoutSocketLogs: Plugin = {
  name: 'without-socket-logs',
  setup(build) {
    const logging = /(?:this\._debug|console\.error)\(/g;
    build.onLoad({ filter: /partysocket[\\/]dist[\\/]ws\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(logging, '/* @__PURE__ */ $&'),
    }));
  },
};

const EAGER_HINT = Buffer.from('//# allFunctionsCalledOnLoad\n');

/**
 * Asks Chromium to compile all of the phone's app as it downloads, on another thread. Otherwise each function is
 * compiled when it is first called, which is while the student waits for the first slide.
 */
export function withEagerApp({ outputs, outputFiles }: Bundled): Bundled['outputFiles'] {
  const isPhone = (entry = ''): boolean => resolve(PACKAGE_ROOT, entry) === ENTRIES.phone;
  const main = Object.keys(outputs).find((path) => isPhone(outputs[path]?.entryPoint)) ?? '';
  const app = importsOf(outputs, main).map((path) => basename(path));
  return outputFiles.map(({ path, contents }) => ({
    path,
    contents: app.includes(basename(path)) ? Buffer.concat([EAGER_HINT, contents]) : contents,
  }));
}
