import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { callApi } from '../../src/server/api.ts';
import { devFolder, rehearsalFolder } from '../../src/server/data-folder.ts';
import type { Links } from '../../src/server/links.ts';
import type { ServerRecord } from '../../src/server/running.ts';
import { type RunOptions, spawnLectern } from './cli.ts';
import { type FileTree, SMALL_COURSE, tempFolder } from './folders.ts';

/** Browsers give `localhost` powers that a page in a hall does not have, so tests use a made-up name. */
export const HALL_HOST = 'hall.test';

export const inHall = (url: string): string => url.replace('//127.0.0.1', `//${HALL_HOST}`);

export interface ClassOptions extends RunOptions {
  /** A course folder, which is not written to. Or else give `files`. */
  dir?: string;
  files?: FileTree;
  data?: string;
  args?: string[];
  command?: 'start' | 'dev' | 'rehearse';
}

export type TestClass = Awaited<ReturnType<typeof startClass>>;

/** Runs the real command on loopback, with its data in a temporary folder. */
export async function startClass(options: ClassOptions = {}) {
  const { files = SMALL_COURSE, dir = tempFolder(files), data = tempFolder(), ...rest } = options;
  const { command = 'start', args = [], ...runOptions } = rest;
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', data, '--json'];
  let log = '';

  async function launch(extra: string[]) {
    const child = spawnLectern([command, dir, ...flags, ...args, ...extra], runOptions);
    child.stderr.on('data', (text) => (log += text));
    const first = await Promise.race([
      once(createInterface(child.stdout), 'line'),
      child.then(() => undefined),
    ]);
    if (!first) throw new Error(`lectern ${command} ended before it was ready:\n${log}`);
    // What it logged before that came by another pipe, which may not have been read yet.
    await setImmediate();
    return { child, printed: JSON.parse(first[0]) as Links };
  }

  let running = await launch([]);
  const recordFile = join(
    { start: data, dev: devFolder(data), rehearse: rehearsalFolder(data) }[command],
    'server.json',
  );
  const record = (): ServerRecord => JSON.parse(readFileSync(recordFile, 'utf8'));
  const { origin, lecture } = record();
  const fragment = (name: keyof Links): string => running.printed[name].replace(/^.*#(\w+=)?/, '');

  async function end(signal: NodeJS.Signals) {
    running.child.kill(signal);
    const { exitCode, stdout } = await running.child;
    return { exitCode, stdout };
  }

  return {
    dir,
    data,
    lecture,
    /** For Node, which does not know the made-up host. */
    origin,
    record,
    /** For Chromium. */
    get links(): Links {
      return JSON.parse(JSON.stringify(running.printed), (_, url) =>
        typeof url === 'string' ? inHall(url) : url,
      );
    },
    get key() {
      return fragment('present');
    },
    get code() {
      return fragment('join');
    },
    get screenToken() {
      return fragment('screen');
    },
    /** Everything written to standard error so far. */
    log: () => log,
    api<Result>(method: string, path: string, body?: unknown): Promise<Result> {
      return callApi({ origin, key: fragment('present') }, method, path, body);
    },
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
    /** Stops the server if it still runs, and starts it again on the same data and port. */
    async restart(extra: string[] = []) {
      await end('SIGTERM');
      running = await launch(extra);
    },
  };
}
