import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import runtime from '../agents/runtime/package.json' with { type: 'json' };
import manifest from '../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../src/package-root.ts';
import { writeLicences } from './licences.ts';

const OUTDIR = 'lib/browser';

const SHARED: BuildOptions = {
  absWorkingDir: PACKAGE_ROOT,
  outdir: OUTDIR,
  bundle: true,
  format: 'esm',
  platform: 'browser',
  logLevel: 'silent',
};

/**
 * Builds what a page needs of the agents. A course bundles the runtime from its source, so that each page
 * gets only the files that it uses. The runtime's libraries are not installed there, so the `browser` field
 * of its package.json points at the copies that are made here.
 */
export async function bundleForBrowsers(): Promise<void> {
  const installed = Object.keys(manifest.dependencies);
  rmSync(join(PACKAGE_ROOT, OUTDIR), { recursive: true, force: true });

  const { metafile } = await build({
    ...SHARED,
    // Each entry names what the runtime uses of one library, which keeps the rest out of pages.
    entryPoints: Object.keys(runtime.browser).map((name) => `scripts/browser/${name}.ts`),
    external: installed,
    alias: { 'node:zlib': './scripts/browser/no-zlib.ts' },
    metafile: true,
  });
  writeLicences(join(PACKAGE_ROOT, OUTDIR), Object.keys(metafile.inputs));

  // This is `lectern/agents` for any other bundler, such as an Astro site's.
  await build({
    ...SHARED,
    entryPoints: { agents: manifest.exports['./agents']['lectern-source'] },
    external: [...installed, `./${OUTDIR}/*`],
    splitting: true,
  });
}
