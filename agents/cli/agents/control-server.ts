import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { isAtWork, messageOf, orderSchema, type Runtime } from '../../runtime/index.ts';
import { lockData } from '../../../src/server/lock.ts';
import {
  checkBackgroundLimit,
  controlFile,
  eventsFile,
  PONG,
  runIds,
  runsFolder,
  type Control,
} from './runs.ts';

const LOCK_WAIT_MS = 20_000;

export interface ControlServer {
  id: string;
  close(): void;
}

async function handleOrder(body: unknown, runtime: Runtime, background: boolean): Promise<void> {
  const order = orderSchema.safeParse(body).data;
  if (!order) throw new Error('That message is empty or too long.\nSend from 1 to 20,000 characters.');
  const wakesIdleRun = order.kind !== 'interrupt' && !runtime.list().some(isAtWork);
  if (background && wakesIdleRun) await checkBackgroundLimit();
  runtime.dispatch(order, 'user');
}

/**
 * Gives a run a number, writes its events to disk, and takes orders from the user's other terminals.
 * `begin` starts the agent. That happens under a lock, so that two runs cannot take the same number or both
 * slip under the limit on background runs.
 */
export async function startControlServer(
  runtime: Runtime,
  background: boolean,
  begin: () => void,
  stop: () => void,
): Promise<ControlServer> {
  const token = randomUUID();
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== `Bearer ${token}`) {
      response.writeHead(403).end();
      return;
    }
    try {
      const body = await json(request);
      if (body === 'stop') stop();
      else if (body !== 'ping') await handleOrder(body, runtime, background);
      response.end(PONG);
    } catch (error) {
      response.writeHead(400).end(messageOf(error));
    }
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const unlock = lockData(runsFolder(), LOCK_WAIT_MS);
  if (!unlock)
    throw new Error('Another run is taking too long to start.\nWait for it or end it, and run this again.');
  try {
    if (background) await checkBackgroundLimit();
    const id = String(Number(runIds().at(-1) ?? 0) + 1);
    const file = eventsFile(id);
    // The folder is made after `begin`, so that a failed start leaves none. Events arrive later still.
    runtime.subscribe((event) => appendFileSync(file, `${JSON.stringify(event)}\n`));
    begin();
    mkdirSync(join(runsFolder(), id));
    const control: Control = {
      pid: process.pid,
      port: (server.address() as AddressInfo).port,
      token,
      background,
    };
    writeFileSync(controlFile(id), JSON.stringify(control), { mode: 0o600 });
    return {
      id,
      close() {
        rmSync(controlFile(id), { force: true });
        server.close();
      },
    };
  } finally {
    unlock();
  }
}
