import {
  Agent,
  type ClientRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request,
  type ServerResponse,
} from 'node:http';
import type { Socket } from 'node:net';
import { pipeline } from 'node:stream';
import type { Failure } from '../room/api/types.ts';
import { FrameMeter } from '../room/sockets/frame-meter.ts';
import { LIMITS } from '../room/limits.ts';
import { USUAL_HEADERS } from './headers.ts';

export const ROOM_PATHS = ['/api/', '/parties/'];

/** A phone this far behind has stopped reading. It is cut off, and gets the present state when it returns. */
const MOST_UNREAD_BYTES = 2 * 1024 * 1024;

/** A flooding phone is read no further, but has this long to hear the room's reason. */
const CLOSE_AFTER_MS = 3000;

/** The server believes these, as it could behind Cloudflare, so a client may not set them. */
const RESERVED_HEADER = /^(cf-|x-partykit-)/;

/** These describe one connection, so each side of the front sets its own. Node throws at a stray `Trailer`. */
const ONE_HOP_HEADER = /^(connection|keep-alive|upgrade|transfer-encoding|te|trailer|expect)$/;

/** How the room's first message starts, and how that goes on for a page with the key. */
const WELCOME = '[{"type":"me","me":{"id":';
const PRESENTERS_WELCOME = `${WELCOME}"presenter"`;

const UNREACHABLE: Failure = { reason: 'unreachable', message: 'The room is restarting. Try again.' };

// workerd closes an idle connection after five seconds. Letting go sooner means never reusing a closed one.
const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** macOS turns away connections once 128 wait for workerd, so a hall's handshakes queue here. An open socket leaves the count. */
const handshakes = new Agent({ maxSockets: 64 });

export const isForRoom = ({ url }: IncomingMessage): boolean =>
  ROOM_PATHS.some((path) => url?.startsWith(path));

const without = (unwanted: RegExp, headers: IncomingHttpHeaders): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !unwanted.test(name)));

/** `hop` holds the headers for our own connection to workerd. */
function forward(incoming: IncomingMessage, port: number, hop: IncomingHttpHeaders): ClientRequest {
  const { method, url: path, socket } = incoming;
  const passed = without(RESERVED_HEADER, without(ONE_HOP_HEADER, incoming.headers));
  const headers = { ...passed, ...hop, 'cf-connecting-ip': socket.remoteAddress ?? '' };
  return request({ host: '127.0.0.1', port, agent: hop.upgrade ? handshakes : agent, method, path, headers });
}

function head({ statusCode, statusMessage }: IncomingMessage, headers: IncomingHttpHeaders): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return `HTTP/1.1 ${statusCode} ${statusMessage}\r\n${lines.join('')}\r\n`;
}

interface RelayHooks {
  /** Finishes before the client hears of the success. */
  onSuccess?: () => Promise<void>;
  /** Answers in place of a 404. */
  onMissing?: () => void;
}

/** Relays a request to workerd. */
export function relayRequest(
  incoming: IncomingMessage,
  response: ServerResponse,
  port: number,
  { onSuccess, onMissing }: RelayHooks = {},
): void {
  if (response.destroyed) return;
  const chunked = incoming.headers['transfer-encoding'] ? { 'transfer-encoding': 'chunked' } : {};
  const outgoing = forward(incoming, port, chunked);
  // workerd would not notice until its next write that the reader of a stream has gone.
  response.on('close', () => response.writableFinished || outgoing.destroy());

  outgoing.on('error', () => {
    if (response.headersSent) return;
    response.writeHead(503, { ...USUAL_HEADERS, 'Content-Type': 'application/json', 'Retry-After': 1 });
    response.end(JSON.stringify(UNREACHABLE));
  });

  outgoing.on('response', async (answer) => {
    const status = answer.statusCode ?? 502;
    if (status < 300) await onSuccess?.();
    if (response.headersSent || response.destroyed) return void answer.destroy();
    if (status === 404 && onMissing) {
      answer.resume();
      return onMissing();
    }
    response.setHeaders(new Map(Object.entries(USUAL_HEADERS)));
    response.writeHead(status, {
      'cache-control': 'no-store',
      'content-security-policy': "default-src 'none'",
      // Asks nginx, if it is in front, to pass streams on as they come.
      'x-accel-buffering': 'no',
      ...without(ONE_HOP_HEADER, answer.headers),
    });
    if (!answer.headers['content-length']) response.flushHeaders();
    pipeline(answer, response, () => undefined);
  });

  incoming.pipe(outgoing);
}

/** Relays a WebSocket's handshake to workerd, and from then on its bytes, of which it reads only the frames' headers. */
export function relaySocket(incoming: IncomingMessage, early: Buffer, port: number): void {
  const client = incoming.socket;
  if (client.destroyed) return;
  // Compression is done for each phone apart, which multiplies both a broadcast's work and a socket's memory.
  delete incoming.headers['sec-websocket-extensions'];
  // No body follows, and workerd would wait for one.
  delete incoming.headers['content-length'];
  const outgoing = forward(incoming, port, { connection: 'Upgrade', upgrade: 'websocket' });
  client.on('close', () => outgoing.destroy());
  outgoing.on('error', () => client.destroy());

  outgoing.on('response', (refusal) => {
    if (!client.writable) return void client.destroy();
    client.write(head(refusal, { ...without(ONE_HOP_HEADER, refusal.headers), connection: 'close' }));
    pipeline(refusal, client, () => client.destroySoon());
  });

  outgoing.on('upgrade', (acceptance, room: Socket, greeting) => {
    room.setTimeout(0).on('error', () => client.destroy());
    room.on('close', () => client.destroySoon());
    client.on('close', () => room.destroy());

    client.write(Buffer.concat([Buffer.from(head(acceptance, acceptance.headers)), greeting]));
    room.on('data', (bytes) => {
      if (!client.write(bytes) && client.writableLength > MOST_UNREAD_BYTES) client.destroy();
    });
    client.unshift(early);
    passMetered(client, room);
  });

  outgoing.end();
}

/** Passes a page's bytes to the room, until it sends too many frames or announces one that is too large. */
function passMetered(client: Socket, room: Socket): void {
  const meter = new FrameMeter();
  room.on('data', function findRole(bytes: Buffer) {
    if (!bytes.includes(WELCOME)) return;
    room.off('data', findRole);
    if (bytes.includes(PRESENTERS_WELCOME)) meter.longestMessage = LIMITS.presenterMessageLength;
  });

  // This listener comes before the pipe's, so the room never gets the start of an oversized frame.
  client.on('data', function check(bytes: Buffer) {
    const excess = meter.check(bytes, Date.now());
    if (!excess) return;
    client.off('data', check).unpipe(room);
    if (excess === 'too-large') for (const socket of [room, client]) socket.destroy();
    else setTimeout(() => client.destroy(), CLOSE_AFTER_MS).unref();
  });
  client.pipe(room);
}
