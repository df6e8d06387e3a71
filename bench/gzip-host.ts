import { once } from 'node:events';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { onCleanUp } from '../tests/support/cleanup.ts';

/** The same plain gzip host for every tool. It lets files be cached for ten minutes, as GitHub Pages does. */
export async function serveGzipped(dir: string): Promise<string> {
  for (const file of globSync('**/*.{html,js,css,json,svg}', { cwd: dir })) {
    writeFileSync(join(dir, `${file}.gz`), gzipSync(readFileSync(join(dir, file))));
  }
  const server = createServer(sirv(dir, { gzip: true, single: true, maxAge: 600 })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onCleanUp(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
