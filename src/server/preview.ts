import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Site } from '../site/build/index.ts';
import { fileHandler } from './files.ts';
import type { Files } from './headers.ts';

export interface Preview {
  origin: string;
  close(): Promise<void>;
}

/** Serves a built site, with no room, to this machine alone. */
export async function serveFiles(files: Files, base = '/', undrawn?: Site['undrawn']): Promise<Preview> {
  const server = createServer(fileHandler(files, base, undrawn)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
