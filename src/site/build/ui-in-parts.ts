import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { PACKAGE_ROOT } from '../../package-root.ts';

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

/** Gives each file only the parts of `lectern/ui` that it names, or each widget would fetch the code and styles of all. */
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
