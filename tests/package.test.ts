import { cpSync, globSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../src/package-root.ts';
import { runLectern, tempFolder } from './support/index.ts';

// The views are compiled before Lectern is published.
const NOT_RUN_WHEN_INSTALLED = ['**/*.test.*', '**/*.d.ts', '**/fixtures/**', 'src/site/views/**'];

test('what an installed Lectern runs or bundles needs no dev dependency', async () => {
  const sources = globSync('{src,agents,demos,party}/**/*.{ts,tsx}', {
    cwd: PACKAGE_ROOT,
    exclude: NOT_RUN_WHEN_INSTALLED,
  });
  const { metafile } = await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: sources,
    format: 'esm',
    outdir: 'unwritten',
    write: false,
    metafile: true,
  });
  const imports = Object.values(metafile.outputs).flatMap(({ entryPoint, imports }) =>
    imports.map(({ path }) => ({ file: entryPoint, name: /^(@[^/]+\/)?[^/]+/.exec(path)[0] })),
  );
  expect(imports.map(({ name }) => name)).toContain('preact');
  expect(imports.filter(({ name }) => name in manifest.devDependencies)).toEqual([]);
});

test('a copy that npm was not allowed to build says how to install it', async () => {
  const copy = tempFolder({ 'package.json': '{"type": "module"}' });
  cpSync(join(PACKAGE_ROOT, 'bin'), join(copy, 'bin'), { recursive: true });
  const run = await runLectern(['--version'], { program: [process.execPath, join(copy, 'bin/lectern.js')] });
  expect(run).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('without --ignore-scripts') });
});
