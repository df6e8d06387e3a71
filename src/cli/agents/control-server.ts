import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { isAtWork, messageOf, orderSchema, type Runtime } from '../../agents/index.ts';
import { lockData } from '../../server/lock.ts';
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

/**
 * Gives a run a number, writes its events to disk, and takes orders from the user's other terminals.
 * `begin` starts the agent. That happens under a lock, so that two runs cannot both take the last place.
 */
export async function startControlServer(
  runtime: Runtime,
  background: boolean,
  begin: () => void,
  stop: () => void,
): Promise<ControlServer> {
  const token = randomUUID();
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== `Bearer ${token}`) return void response.writeHead(403).end();
    try {
      const body = await json(request);
      if (body === 'stop') stop();
      else if (body !== 'ping') {
        const order = orderSchema.safeParse(body).data;
        if (!order) throw new Error('That message is empty or too long.\nSend from 1 to 20,000 characters.');
        const wakes = order.kind !== 'interrupt' && !runtime.list().some(isAtWork);
        if (background && wakes) await checkBackgroundLimit();
        runtime.dispatch(order, 'user');
      }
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
    // Events are delivered a moment later, by when the folder is there. A start that fails leaves nothing.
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
