import { randomUUID } from 'node:crypto';
import { cpSync, globSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import lockfile from '../package-lock.json' with { type: 'json' };
import manifest from '../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../src/package-root.ts';
import { bundle } from '../src/site/build/esbuild.ts';
import { ENTRIES } from '../src/site/build/entries.ts';
import { runLectern, tempFolder } from './support/index.ts';

const INSTALLED = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];
const notInstalled = (names) => [...new Set(names)].filter((name) => !INSTALLED.includes(name)).sort();

test('what a course bundles from Lectern’s source needs no dev dependency', async () => {
  const sources = globSync('{demos,party,src/widgets}/**/*.{ts,tsx}', {
    cwd: PACKAGE_ROOT,
    // The sandbox's pages come already built.
    exclude: ['**/*.test.*', '**/*.d.ts', 'src/widgets/sandbox/*'],
  });
  const names = [];
  const listPackages = {
    // A name of its own keeps the bundle from being reused.
    name: randomUUID(),
    setup: (bundler) =>
      bundler.onEnd(({ metafile }) => {
        const imports = Object.entries(metafile?.inputs ?? {})
          .filter(([file]) => !file.startsWith('node_modules/'))
          .flatMap(([, input]) => input.imports)
          .filter(({ path }) => path.startsWith('node_modules/'));
        names.push(...imports.map(({ path }) => packageOf(path.slice('node_modules/'.length))));
      }),
  };
  await bundle(PACKAGE_ROOT, {
    plugins: [listPackages],
    entryPoints: [...sources, ...Object.values(ENTRIES), 'src/site/deck/boot.ts', 'src/site/build/draw.tsx'],
    external: ['cloudflare:*', 'lectern:*'],
    loader: { '.woff2': 'empty' },
    splitting: true,
    outdir: 'unwritten',
  });
  expect(names).toContain('preact');
  expect(notInstalled(names)).toEqual([]);
});

test('the compiled code needs no dev dependency, but for features of its libraries that it goes without', async () => {
  const { metafile } = await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: ['lib/*.js', 'lib/browser/*.js'],
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    outdir: 'unwritten',
    write: false,
    metafile: true,
    logLevel: 'error',
  });
  const names = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ path, external }) => external && !isBuiltin(path))
    .map(({ path }) => packageOf(path));
  expect(names).toContain('esbuild');
  const ofShell = ['@mongodb-js/zstd', 'guarded-fetch', 'node-liblzma', 'run', 'sql.js'];
  const ofPuppeteer = ['chromium-bidi', 'proxy-agent', 'yargs', 'yauzl'];
  expect(notInstalled(names)).toEqual([...ofShell, ...ofPuppeteer].sort());
});

test('an install has no AI SDK or shell, and not even the checkout’s compiles anything', () => {
  const packages = Object.entries(lockfile.packages).map(([path, entry]) => ({
    ...entry,
    name: path.split('node_modules/').at(-1),
  }));
  const installed = packages.filter(({ dev }) => !dev).map(({ name }) => name);
  expect(installed).toContain('preact');
  expect(installed.filter((name) => /^(ai$|@ai-sdk\/|just-bash$)/.test(name))).toEqual([]);
  // These two come as binaries, which their scripts only check.
  const scripted = packages.filter(({ hasInstallScript }) => hasInstallScript).map(({ name }) => name);
  expect(new Set(scripted)).toEqual(new Set(['esbuild', 'workerd']));
});

test.each(['lib', 'lib/browser'])('%s carries the licences of what is inlined in it', (folder) => {
  const licences = readFileSync(join(PACKAGE_ROOT, folder, 'LICENCES.txt'), 'utf8');
  for (const name of ['ai', 'just-bash', 're2js', 'yaml']) expect(licences).toContain(`=\n${name} `);
  expect(licences).toContain('Apache License');
});

test('a copy that npm was not allowed to build says how to install it', async () => {
  const copy = tempFolder({ 'package.json': '{"type": "module"}' });
  cpSync(join(PACKAGE_ROOT, 'bin'), join(copy, 'bin'), { recursive: true });
  const run = await runLectern(['--version'], { program: [process.execPath, join(copy, 'bin/lectern.js')] });
  expect(run).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('without --ignore-scripts') });
});

test('the README’s commands use no shell’s own syntax', () => {
  const readme = readFileSync(join(PACKAGE_ROOT, 'README.md'), 'utf8');
  const commands = [...readme.matchAll(/```sh\n([^]*?)```/g)].map(([, block]) => block).join('');
  expect(commands).toContain('npm install');
  expect(commands).not.toMatch(/&&|\*\.tgz/);
});
