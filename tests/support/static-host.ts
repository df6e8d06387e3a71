import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { inHall } from './class.ts';
import { onCleanUp } from './cleanup.ts';

/** Serves a folder under `base` as any web host would, knowing nothing of Lectern. `url` is for Chromium. */
export async function serveFolder(dir: string, base = '/') {
  const serve = sirv(dir, { dev: true });
  let isReachable = true;
  const server = createServer((request, response) => {
    if (!isReachable) return void response.destroy();
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, url: inHall(origin + base), setReachable: (to: boolean) => void (isReachable = to) };
}
