import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import { readIfThere, writeWhole } from './disk.ts';

export const USUAL_PORT = 4300;
const ANY_PORT = 0;
const PROBE_MS = 1000;

/** A whole hall connects in the same second. macOS allows only 128, and the rest then try again. */
const BACKLOG = 4096;

function explain(cause: NodeJS.ErrnoException, port: number, host?: string): Error {
  const another = 'choose another with --port.';
  const message =
    cause.code === 'EADDRINUSE'
      ? `Port ${port} is already in use.\nStop the program that has it, or ${another}`
      : cause.code === 'EACCES'
        ? `You may not listen on port ${port}.\nThe system keeps it, as it does those below 1024, so ${another}`
        : `Lectern cannot listen on "${host}" (${cause.code}).\nGive --host one of this machine’s addresses, or leave it out.`;
  return new Error(message, { cause });
}

function answers(port: number, host: string): Promise<boolean> {
  const socket = connect({ port, host, signal: AbortSignal.timeout(PROBE_MS) });
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/**
 * Only Linux refuses to listen on every address of a port while another program has it on loopback, or the reverse.
 * Elsewhere both would start, and one's links would lead to the other's class.
 */
async function refuseSharedPort(port: number): Promise<void> {
  if (process.platform === 'linux' || port === ANY_PORT) return;
  const answered = await Promise.all(['127.0.0.1', '::1'].map((host) => answers(port, host)));
  if (answered.includes(true))
    throw Object.assign(new Error(`Port ${port} answers.`), { code: 'EADDRINUSE' });
}

/** Unless a port is named, the last one used comes first, so that the links outlive a restart. */
export async function listen(server: Server, data: string, asked?: number, host?: string): Promise<number> {
  const memory = join(data, 'port');
  const last = [Number(readIfThere(memory))].filter(Boolean);
  const ports = asked ? [asked] : [...last, ...(asked === undefined ? [USUAL_PORT] : []), ANY_PORT];

  for (const port of ports) {
    try {
      await refuseSharedPort(port);
      await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');
      break;
    } catch (error) {
      if (port === ports.at(-1)) throw explain(error as NodeJS.ErrnoException, port, host);
    }
  }

  const { port } = server.address() as AddressInfo;
  if (!asked && last[0] && port !== last[0])
    console.error(`Port ${last[0]} is in use, so the links have changed since last time.`);
  writeWhole(memory, String(port));
  return port;
}
