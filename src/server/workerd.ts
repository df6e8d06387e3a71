import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Variables } from '../room/api/types.ts';
import type { Access } from './api.ts';
import { newKey } from './data-folder.ts';
import { writeWhole } from './disk.ts';
import { BUNDLE_FILE, CANDIDATE_FILE, ROOMS_FOLDER, workerdConfig } from './worker-config.ts';

/** workerd reports each phone that left without a goodbye, and each alarm of a class that was set aside. */
const ROUTINE = /disconnected|Network connection lost|^stack: |warning: NOSENTRY/i;

export class ServerDidNotStart extends Error {}

/** The statuses with which Windows ends a program whose library is missing, or is too old for it. */
const LIBRARY_FAULTS = [0xc0000135, 0xc0000139, 0xc0000005];

export function failureToStart(exitCode: number | null): Error {
  if (LIBRARY_FAULTS.includes((exitCode ?? 0) >>> 0)) {
    return new Error(
      'The room’s server needs the Microsoft Visual C++ runtime, which is missing or out of date.\nInstall it from https://aka.ms/vs/17/release/vc_redist.x64.exe, and run this again.',
    );
  }
  return new ServerDidNotStart(
    'The room’s server did not start.\nIts reason is above. If that names a widget, mend the widget.',
  );
}

export interface Worker {
  /** The server as one ES module. */
  bundle: string;
  variables: Variables;
}

export interface Workerd {
  pid: number;
  port: number;
  exited: Promise<unknown>;
  stop(): Promise<void>;
}

/**
 * workerd outlives a parent that is killed outright, and would keep the data. So a shell waits on a pipe
 * from us, and kills it when the pipe closes. Windows ends a process's children by itself.
 */
function endWithUs(child: ChildProcess): void {
  if (process.platform === 'win32') return;
  const script = 'trap "" INT TERM HUP; read _; kill -9 "$0"';
  const guard = spawn('/bin/sh', ['-c', script, String(child.pid)], { stdio: ['pipe', 'ignore', 'ignore'] });
  guard.on('error', () => undefined);
  child.once('exit', () => guard.kill('SIGKILL'));
}

/** Runs the server on a free loopback port, with its classes in `data`. The caller holds that folder's lock. */
export async function startWorkerd(data: string, { bundle, variables }: Worker): Promise<Workerd> {
  mkdirSync(join(data, ROOMS_FOLDER), { recursive: true, mode: 0o700 });
  writeWhole(join(data, 'workerd.capnp'), workerdConfig(Object.keys(variables)));
  writeWhole(join(data, CANDIDATE_FILE), bundle);

  const { default: binary } = createRequire(import.meta.url)('workerd') as { default: string };
  const child = spawn(binary, ['serve', 'workerd.capnp', '--control-fd=3'], {
    cwd: data,
    env: { ...variables },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  const exited = once(child, 'close');
  endWithUs(child);

  const [output, errors, control] = child.stdio.slice(1).map((input) => createInterface(input as Readable));
  for (const stream of [output, errors]) {
    stream?.on('line', (line) => {
      if (!ROUTINE.test(line)) console.error(line.replaceAll(variables.PRESENTER_KEY, '[key]'));
    });
  }

  const listening = new Promise<number>((resolve) => {
    control?.once('line', (line) => resolve((JSON.parse(line) as { port: number }).port));
  });
  const port = await Promise.race([listening, exited.then(() => undefined)]);
  if (!port || !child.pid) throw failureToStart(child.exitCode);

  async function stop(): Promise<void> {
    // Whatever it has acknowledged is on disk, and SIGTERM would wait for every phone to leave.
    child.kill('SIGKILL');
    await exited;
  }

  try {
    // `lectern export` runs this copy, so it is only ever one that starts.
    writeWhole(join(data, BUNDLE_FILE), bundle);
  } catch (error) {
    await stop();
    throw error;
  }
  return { pid: child.pid, port, exited, stop };
}

/** Runs a server for as long as `use` takes, under a key that nobody else has. */
export async function withServer<Result>(
  data: string,
  bundle: string,
  use: (access: Access) => Promise<Result>,
): Promise<Result> {
  const key = newKey();
  const workerd = await startWorkerd(data, { bundle, variables: { PRESENTER_KEY: key } });
  try {
    return await use({ origin: `http://127.0.0.1:${workerd.port}`, key });
  } finally {
    await workerd.stop();
  }
}
