import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../src/package-root.ts';

/**
 * Libraries made of many small files, which load far sooner as one. The others stay packages: they are
 * native, or look for files beside their own, or must be the same copy that a course's widgets get.
 */
const INLINED =
  /^(micromark|mdast-|hast-|unist-|temporal-|(acorn|acorn-jsx|entities|tar|periscopic|commander|execa|github-slugger|shiki|yaml|zod)$)/;

/** Hundreds of grammars, of which a lecture loads one or two. Shiki is pinned so that they match its engine. */
const GRAMMARS = 'shiki/langs';

// The command's name is a variable in main.ts, so esbuild takes in every file of that folder.
const withoutTests: Plugin = {
  name: 'without-tests',
  setup: (bundler) => bundler.onLoad({ filter: /\.test\.tsx?$/ }, () => ({ contents: '' })),
};

export async function bundle(outdir: string): Promise<void> {
  const shared: BuildOptions = {
    absWorkingDir: PACKAGE_ROOT,
    outdir,
    bundle: true,
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    format: 'esm',
    platform: 'node',
    target: 'node22',
    conditions: ['lectern-source'],
    loader: { '.css': 'empty' },
    logLevel: 'silent',
  };
  const packages = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });

  const exported = Object.values(manifest.exports).flatMap((entry) =>
    typeof entry === 'object' && 'default' in entry && 'lectern-source' in entry
      ? [{ in: entry['lectern-source'], out: basename(entry.default, '.js') }]
      : [],
  );

  rmSync(join(outdir, 'chunks'), { recursive: true, force: true });
  await Promise.all([
    build({ ...shared, entryPoints: exported, external: packages }),
    build({
      ...shared,
      entryPoints: {
        cli: 'src/cli/main.ts',
        integration: 'src/astro/index.ts',
        builder: 'src/server/builder.ts',
        'astro-process': 'src/fragments/astro-process.ts',
      },
      external: [...packages.filter((name) => !INLINED.test(name)), GRAMMARS],
      plugins: [withoutTests],
      // Inlined CommonJS still calls `require` for Node's own modules.
      banner: {
        js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
      },
    }),
  ]);
}
