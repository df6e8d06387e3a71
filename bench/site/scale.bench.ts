import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import { tempFolder } from '../../tests/support/folders.ts';
import { openProjector } from '../../tests/support/pages.ts';
import { serveFolder } from '../../tests/support/static-host.ts';
import { duration, inTurns, printTable, ratio, timed } from '../measure.ts';
import { slidesOf } from './lecture.ts';
import { peakMemory } from './peak-memory.ts';
import { lectern } from './tools.ts';

const ROUNDS = 3;

type Figures = Record<string, number>;

async function measure(dir: string): Promise<Figures> {
  const run = (args: string[], env = {}): ReturnType<typeof execa> =>
    execa(process.execPath, [join(PACKAGE_ROOT, 'bin/lectern.js'), ...args], {
      cwd: dir,
      env,
      reject: false,
    });
  const [site, data] = [tempFolder(), tempFolder()];

  async function start(): Promise<number> {
    const server = run(['start', '--host', '127.0.0.1', '--port', '0', '--data', data, '--json']);
    const ms = await timed(() => once(server.stdout as Readable, 'data'));
    server.kill();
    await server;
    return ms;
  }

  async function succeed(args: string[], env = {}): Promise<void> {
    const { failed, stdout, stderr } = await run(args, env);
    if (failed) throw new Error(`lectern ${args[0]} failed:\n${String(stdout)}${String(stderr)}`);
  }

  /** With a cache, an unchanged lecture would not be measured again. */
  const check = (): Promise<void> => succeed(['check'], { XDG_CACHE_HOME: tempFolder() });

  async function search(): Promise<number> {
    const page = await openProjector((await serveFolder(site)).url);
    const ms = await timed(async () => {
      await page.getByRole('searchbox').fill('socket');
      await page.waitForFunction(() => document.querySelector('.search-hit'));
    });
    await page.close();
    return ms;
  }

  const times = await inTurns(ROUNDS, {
    '`build`': () => timed(() => succeed(['build', '--out', site])),
    '`start`, changed': () => (rmSync(join(data, 'build.cache'), { force: true }), start()),
    '`start`, unchanged': start,
    '`check`, with an empty cache': () => timed(check),
    '`pdf`': () => timed(() => succeed(['pdf', '--out', join(data, 'talk.pdf')])),
    'First search result': search,
  });
  const build = [join(PACKAGE_ROOT, 'lib/cli.js'), 'build', dir, '--out', site];
  return { ...times, memory: (await peakMemory((env) => execa(process.execPath, build, { env }))) / 2 ** 20 };
}

function courseOf(slides: number): string {
  const tool = lectern();
  tool.save(slidesOf(slides));
  return tool.dir;
}

export default async function scale(): Promise<void> {
  const [small, large, week9] = [
    await measure(courseOf(50)),
    await measure(courseOf(500)),
    await measure(PACKAGE_ROOT),
  ];
  const rows = Object.keys(small).map((name) => {
    const values = [small, large, week9].map((figures) => figures[name] ?? NaN);
    const cells = values.map(name === 'memory' ? (megabytes) => `${Math.round(megabytes)} MB` : duration);
    return [
      name === 'memory' ? 'Peak memory of `build`' : name,
      ...cells,
      ratio(values[1] ?? NaN, values[0] ?? NaN),
    ];
  });
  printTable('Small and large lectures', [
    ['', '50 slides', '500 slides', 'Week 9', '500 against 50'],
    ...rows,
  ]);
}
