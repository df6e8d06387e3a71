import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../src/package-root.ts';
import { writeLicences } from './licences.ts';

/**
 * Dev dependencies are inlined, and dependencies stay packages. These few are both: pages need them
 * installed, and the command loads far sooner with their many small files as one.
 */
const ALSO_INLINED = ['shiki', 'temporal-polyfill', 'zod'];

/** The AI SDK uses the whole of zod. Inlined, that would share a chunk with the little that every build loads. */
const FULL_ZOD = 'zod/v4';

/** The agents' shell imports these on demand, for what the sandbox goes without: SQLite, scripts, curl, xz and zstd. */
const LEFT_OUT = ['sql.js', 'run', 'guarded-fetch', 'node-liblzma', '@mongodb-js/zstd'];

/** Puppeteer imports these to download a browser or to drive Firefox, and Lectern has it do neither. */
const UNUSED_BY_PUPPETEER = ['proxy-agent', 'yauzl', 'yargs', 'chromium-bidi'];

/** These run anywhere, and must use the same zod as a course's widgets. Other exports share the command's code. */
const PORTABLE_EXPORTS = ['activity', 'widget'];

/** Hundreds of grammars, of which a lecture loads one or two. Shiki is pinned so that they match its engine. */
const GRAMMARS = 'shiki/langs';

// The command's name is a variable in main.ts, so esbuild takes in every file of that folder.
const withoutTests: Plugin = {
  name: 'without-tests',
  setup: (bundler) => bundler.onLoad({ filter: /\.test\.tsx?$/ }, () => ({ contents: '' })),
};

/** An import of `node:http` reads every export, and its `WebSocket` loads the whole of `fetch`. `require` does not. */
const requireHttp: Plugin = {
  name: 'require-http',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:http$/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'required' } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: 'required' }, () => ({
      contents: `module.exports = require('node:http');`,
    }));
  },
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
  const packages = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

  const exported = Object.values(manifest.exports).flatMap((entry) =>
    typeof entry === 'object' && 'default' in entry && 'lectern-source' in entry
      ? [{ in: entry['lectern-source'], out: basename(entry.default, '.js') }]
      : [],
  );
  const portable = exported.filter(({ out }) => PORTABLE_EXPORTS.includes(out));
  const forNode = exported.filter(({ out }) => !PORTABLE_EXPORTS.includes(out));

  rmSync(join(outdir, 'chunks'), { recursive: true, force: true });
  const [, { metafile }] = await Promise.all([
    build({ ...shared, entryPoints: portable, external: packages }),
    build({
      ...shared,
      entryPoints: [
        { in: 'src/server/builder.ts', out: 'builder' },
        { in: 'src/cli/main.ts', out: 'cli' },
        { in: 'src/astro/index.ts', out: 'integration' },
        { in: 'src/fragments/astro-process.ts', out: 'astro-process' },
        ...forNode,
      ],
      external: [
        ...packages.filter((name) => !ALSO_INLINED.includes(name)),
        GRAMMARS,
        FULL_ZOD,
        ...LEFT_OUT,
        ...UNUSED_BY_PUPPETEER,
      ],
      metafile: true,
      plugins: [withoutTests, requireHttp],
      // Some packages import it and some require it, which would give every build two copies to load.
      alias: { acorn: './node_modules/acorn/dist/acorn.mjs' },
      // Inlined CommonJS still calls `require` for Node's own modules.
      banner: {
        js: 'const require = globalThis.process.getBuiltinModule("node:module").createRequire(import.meta.url);',
      },
    }),
  ]);
  writeLicences(outdir, Object.keys(metafile.inputs));
}
