import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect, type AddressInfo, type Socket } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';

const SCRIPT_PATH = '/_lectern/clicker.js';
const SCRIPT_TAG = `<script src="${SCRIPT_PATH}"></script>`;

/** Runs in the app's page. Once clicked, a frame gets every key press, so this passes the clicker's keys up to the deck. */
const CLICKER_SCRIPT = `
const tell = (message) => parent.postMessage({ lectern: message }, '*');
addEventListener('keydown', (event) => {
  const typing = event.composedPath()[0].matches?.('input, textarea, select, [contenteditable]');
  const wanted = typing ? /^(PageUp|PageDown|F5|Escape)$/ : /^(Page(Up|Down)|F5|Escape|Arrow(Left|Right)|[bB.])$/;
  if (parent === window || event.ctrlKey || event.metaKey || event.altKey || !wanted.test(event.key)) return;
  event.preventDefault();
  tell(event.key);
}, true);
addEventListener('message', ({ data }) => data?.lectern === 'ping' && tell('pong'));
`;

export interface Frame {
  port: number;
  close: () => void;
}

/**
 * Serves an app again on another port, fit for a frame on a slide. Most web frameworks forbid framing,
 * and no app knows about the clicker, so its pages lose two headers and gain one script.
 */
export async function serveFramed(appPort: number, host: string): Promise<Frame> {
  const server = createServer((incoming, response) => {
    if (incoming.url !== SCRIPT_PATH) return forward(appPort, incoming, response);
    response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(`{${CLICKER_SCRIPT}}`);
  });
  server.on('upgrade', (incoming, socket, head) => tunnel(appPort, incoming, socket, head));
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  await once(server.listen(0, host), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

function forward(port: number, incoming: IncomingMessage, response: ServerResponse): void {
  const { method, url: path } = incoming;
  // A script cannot be added to a compressed page.
  const headers = { ...incoming.headers, 'accept-encoding': 'identity' };
  const outgoing = request({ host: '127.0.0.1', port, method, path, headers, agent: false }, (answer) => {
    const { 'x-frame-options': _a, 'content-security-policy': _b, ...kept } = answer.headers;
    // Browsers send this header when they load a page, and not when a script fetches some HTML.
    const isPage =
      incoming.headers['upgrade-insecure-requests'] &&
      kept['content-type']?.startsWith('text/html') &&
      !kept['content-encoding'];
    if (isPage) delete kept['content-length'];
    // An event stream's headers must not wait for its first event.
    response.writeHead(answer.statusCode ?? 502, kept).flushHeaders();
    answer.on('error', () => response.destroy()).pipe(response, { end: false });
    answer.on('end', () => response.end(isPage ? SCRIPT_TAG : undefined));
  });
  outgoing.on('error', () => response.destroy());
  response.on('close', () => outgoing.destroy());
  incoming.pipe(outgoing);
}

function tunnel(port: number, incoming: IncomingMessage, socket: Duplex, head: Buffer): void {
  const lines = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
  const app = connect(port, '127.0.0.1');
  app.write(`${incoming.method} ${incoming.url} HTTP/1.1\r\n${lines.join('')}\r\n`, 'latin1');
  app.write(head);
  pipeline(socket, app, socket, () => undefined);
}
