/** esbuild splits code by which files each entry reaches. These plugins make it cut where a phone fetches least. */
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { PACKAGE_ROOT } from '../../package-root.ts';
import type { Bundled } from './bundle-cache.ts';
import { ENTRIES } from './entries.ts';
import { importsOf } from './import-graph.ts';

const UI = join(PACKAGE_ROOT, 'src/ui');

/** The statements of an index that export a name which `source` mentions. */
export function exportsUsedBy(source: string, index: string): string {
  const takesAll = /(\*(\s*as\s+\S+)?\s*from|\()\s*['"]lectern\/ui['"]/.test(source);
  if (takesAll) return index;
  const words = new Set(source.match(/\w+/g));
  const statements = [...index.matchAll(/export (?:type )?\{([^}]*)\}[^;]*;/g)];
  const used = statements.filter(([, names = '']) =>
    names.match(/\w+/g)?.some((name) => name !== 'type' && words.has(name)),
  );
  return used.map(([statement]) => statement).join('\n');
}

/** Gives each file only the parts of `lectern/ui` that it names, or a vote would fetch those of every other widget. */
export const uiInParts: Plugin = {
  name: 'ui-in-parts',
  setup(build) {
    const index = readFile(join(UI, 'index.ts'), 'utf8');
    build.onResolve({ filter: /^lectern\/ui$/ }, ({ importer }) => ({ path: importer, namespace: 'ui-for' }));
    build.onLoad({ filter: /./, namespace: 'ui-for' }, async ({ path }) => ({
      contents: exportsUsedBy(await readFile(path, 'utf8'), await index),
      loader: 'ts',
      resolveDir: UI,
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
