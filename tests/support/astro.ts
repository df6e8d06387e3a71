import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import { programPath } from '../../src/server/program-path.ts';
import { runLectern, spawnLectern } from './cli.ts';
import { type FileTree, tempFolder } from './folders.ts';

const env = { ASTRO_TELEMETRY_DISABLED: '1', NO_COLOR: '1', NODE_ENV: undefined, VITEST: undefined };

/** An Astro project that has this checkout, and its Astro and Preact, linked in. */
export function astroProject(files: FileTree): string {
  // Astro reads this list to learn which packages it must compile.
  const dependencies = { astro: '*', '@astrojs/preact': '*', preact: '*', lectern: '*' };
  const dir = tempFolder({ 'package.json': JSON.stringify({ type: 'module', dependencies }), ...files });
  mkdirSync(join(dir, 'node_modules'));
  symlinkSync(PACKAGE_ROOT, join(dir, 'node_modules/lectern'), 'junction');
  for (const name of ['astro', '@astrojs', 'preact', '@preact', 'preact-render-to-string']) {
    symlinkSync(join(PACKAGE_ROOT, 'node_modules', name), join(dir, 'node_modules', name), 'junction');
  }
  return dir;
}

const astroIn = (cwd: string) => ({
  cwd,
  env,
  program: [process.execPath, programPath(cwd, 'astro', 'astro')] as [string, string],
});

export const astroBuild = (dir: string) => runLectern(['build'], astroIn(dir));

/** Runs `astro dev` until its class is live, and gives the links that it printed. */
export async function astroDev(dir: string) {
  const child = spawnLectern(['dev', '--host', '127.0.0.1', '--port', '0'], astroIn(dir));
  let log = '';
  const live = Promise.withResolvers<undefined>();
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      log += text;
      if (log.includes('For students.')) live.resolve(undefined);
      if (log.includes('Waiting for a change')) live.reject(new Error(log));
    });
  }
  void child.then(() => live.reject(new Error(`astro dev ended:\n${log}`)));
  await live.promise;
  const link = (label: string): string => new RegExp(`${label} +(http\\S+)`).exec(log)?.[1] ?? '';
  return { site: link('Site'), present: link('Present'), join: link('Join'), log: () => log };
}
