import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'esbuild';
import { execa } from 'execa';
import type { OpenClass } from '../../src/room/api/types.ts';
import { roomPath } from '../../src/room/protocol/messages.ts';
import { startWorkerd } from '../../src/server/workerd.ts';
import { type ClassOptions, startClass, type TestClass } from '../../tests/support/class.ts';
import { onCleanUp } from '../../tests/support/cleanup.ts';
import { tempFolder } from '../../tests/support/folders.ts';
import { installPeer } from '../peers.ts';
import type { Material } from './baselines/floor.ts';
import { COURSE } from './course.ts';

/** A server that is ready for a class. */
export interface Venue {
  /** Of its socket. */
  url: string;
  code: string;
  key: string;
}

const baseline = (name: string): string => join(import.meta.dirname, 'baselines', `${name}.ts`);
const unguarded = (port: unknown, path = '/'): Venue => ({
  url: `ws://127.0.0.1:${port}${path}`,
  code: '',
  key: '',
});

/** The real command, reached through its public port. */
export async function startLectern(
  options: ClassOptions = { files: COURSE },
): Promise<Venue & { hall: TestClass; classId: string }> {
  const hall = await startClass(options);
  const { id } = await hall.api<OpenClass>('POST', '/api/classes', { lecture: hall.lecture });
  const url = hall.origin.replace('http', 'ws') + roomPath(id);
  return { url, code: hall.code, key: hall.key, hall, classId: id };
}

/** Runs a baseline in a process of its own, and gives the port that it prints. */
async function portOf(name: string, cwd: string): Promise<string> {
  const child = execa(process.execPath, ['--no-warnings', baseline(name)], {
    cwd,
    stderr: 'inherit',
    reject: false,
  });
  onCleanUp(() => child.kill('SIGKILL') && child);
  const first = await Promise.race([once(createInterface(child.stdout), 'line'), child.then(() => [])]);
  if (first.length === 0) throw new Error(`The baseline "${name}" did not start.\nIts reason is above.`);
  return String(first[0]);
}

export async function startFloor(material: Material = {}): Promise<Venue> {
  return unguarded(await portOf('floor', tempFolder({ 'material.json': JSON.stringify(material) })));
}

export async function startSocketIo(): Promise<Venue> {
  const port = await portOf('socket-io', await installPeer('socket-io'));
  return unguarded(port, '/socket.io/?EIO=4&transport=websocket');
}

export async function startPartyserver(): Promise<Venue> {
  const { outputFiles } = await build({
    entryPoints: [baseline('partyserver')],
    bundle: true,
    write: false,
    format: 'esm',
    external: ['cloudflare:*'],
  });
  const worker = { bundle: outputFiles[0]?.text ?? '', variables: { PRESENTER_KEY: 'not used here' } };
  const { port, stop } = await startWorkerd(tempFolder(), worker);
  onCleanUp(stop);
  return unguarded(port);
}
