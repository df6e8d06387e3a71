import { once } from 'node:events';
import { createServer } from 'node:net';
import { statusAt } from './app.ts';

const PORTS_TRIED = 200;
const PROBE_MS = 1000;
const LAST_PORT = 65_535;

export interface HeldPort {
  port: number;
  release: () => void;
}

/**
 * Takes the first free port from `first` on, and holds it until the app is about to start. An agent
 * works for minutes, in which another program could take the port and be mistaken for its app.
 */
export async function holdPort(first: number, host: string): Promise<HeldPort> {
  const last = Math.min(LAST_PORT, first + PORTS_TRIED - 1);
  for (let port = first; port <= last; port++) {
    // Only Linux refuses a port that another program has on another address.
    if (process.platform !== 'linux' && (await statusAt(port, AbortSignal.timeout(PROBE_MS)))) continue;
    const holder = createServer((socket) => socket.destroy()).unref();
    try {
      await once(holder.listen(port, host), 'listening');
      return { port, release: () => void holder.close() };
    } catch {
      // It is taken, or not this user's to take.
    }
  }
  throw new Error(`No port from ${first} to ${last} is free.\nChoose where to start looking with --port.`);
}
