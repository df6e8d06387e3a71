import { resolve } from 'node:path';
import type { BuildFailure, BuildOptions, Plugin } from 'esbuild';
import manifest from '../../../package.json' with { type: 'json' };
import { realPathOf } from '../../lecture/file-access.ts';
import { nameWithin } from '../../lecture/files.ts';
import { CourseError } from '../../lecture/problem.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { type Bundled, bundleOrReuse } from './bundle-cache.ts';

/** A course folder needs no node_modules: its widgets get these from Lectern, and share one copy of each. */
const PROVIDED = ['preact', '@preact/signals', 'zod', 'eventsource'];

/** The package's exports, from their source. */
const EXPORTS = Object.entries(manifest.exports).flatMap(([name, entry]) =>
  typeof entry === 'object' && 'lectern-source' in entry
    ? [[name.replace('.', 'lectern'), entry['lectern-source']]]
    : [],
);

const PACKAGE_ALIASES: Record<string, string> = {
  ...Object.fromEntries(PROVIDED.map((name) => [name, name])),
  ...Object.fromEntries(EXPORTS),
};

/** What a widget loads later is heavy, and only a page asks for it, so builds and servers leave it out. */
export const withoutLazyImports: Plugin = {
  name: 'without-lazy-imports',
  setup(build) {
    build.onResolve({ filter: /^\.\.?\/.*\.tsx?$|^lectern\// }, ({ kind, path }) =>
      kind === 'dynamic-import' ? { path, external: true } : undefined,
    );
  },
};

/** Bundles in memory. A mistake in a widget's code is reported like one in a lecture. */
export async function bundle(courseDir: string, options: BuildOptions): Promise<Bundled> {
  try {
    return await bundleOrReuse({
      absWorkingDir: PACKAGE_ROOT,
      bundle: true,
      format: 'esm',
      logLevel: 'silent',
      legalComments: 'none',
      tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'preact' } },
      ...options,
      alias: { ...PACKAGE_ALIASES, ...options.alias },
    });
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    throw new CourseError(
      errors.map(({ text, location }) => ({
        severity: 'error',
        file: nameWithin(realPathOf(courseDir) ?? courseDir, resolve(PACKAGE_ROOT, location?.file ?? '')),
        line: location?.line ?? 1,
        cause: `${text}.`,
        remedy:
          'Mend this line of the widget’s code. A package that it imports must be installed in the course.',
      })),
    );
  }
}

/** Source for an object literal of default imports, with the imports that it needs pushed onto `lines`. */
export function importTable(lines: string[], files: Record<string, string | undefined>): string {
  const entries = Object.entries(files).flatMap(([key, file]) => {
    if (!file) return [];
    const name = `module${lines.length}`;
    lines.push(`import ${name} from ${JSON.stringify(file)};`);
    return `${JSON.stringify(key)}: ${name}`;
  });
  return `{ ${entries.join(', ')} }`;
}
