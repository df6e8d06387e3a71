import { once } from 'node:events';
import { join } from 'node:path';
import { vi } from 'vitest';
import WebSocket from 'ws';
import { decode, PONG, PROTOCOL, roomPath } from '../../src/room/protocol/messages.ts';
import { randomText } from '../../src/room/random.ts';

/** The course that the server under test must have been built from. */
export const PROTOCOL_COURSE = join(import.meta.dirname, '../fixtures/room/course');

export interface Target {
  origin: string;
  key: string;
}

export const until = <T>(check: () => T, timeout = 15_000) => vi.waitUntil(check, { timeout, interval: 10 });

export async function request(
  { origin }: Target,
  method,
  path,
  { body = undefined, key = '', headers = {} } = {},
) {
  const response = await fetch(origin + path, {
    method,
    headers: { ...(key && { Authorization: `Bearer ${key}` }), ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

export async function asPresenter(target: Target, method, path, body = undefined) {
  return (await request(target, method, path, { key: target.key, body })).body;
}

/** Ends the class under way, if there is one, and opens another. */
export async function freshClass(target: Target) {
  const { id } = await asPresenter(target, 'POST', '/api/classes', { lecture: 'one' });
  await asPresenter(target, 'POST', `/api/classes/${id}/end`);
  return asPresenter(target, 'POST', '/api/classes', { lecture: 'one' });
}

const openSockets = new Set<WebSocket>();

export function closeSockets() {
  for (const socket of openSockets) socket.terminate();
  openSockets.clear();
}

/** A bare socket that keeps all that it hears. */
export async function dial({ origin }: Target, path: string, options = {}, protocols: string[] = []) {
  const socket = new WebSocket(origin.replace('http', 'ws') + path, protocols, options);
  const frames: string[] = [];
  openSockets.add(socket);
  socket.on('message', (data) => frames.push(String(data)));
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => {});
  const heard = () => frames.filter((frame) => frame !== PONG).flatMap(decode);
  const send = (message) => socket.send(JSON.stringify(message));
  const last = (type, activity?) =>
    heard().findLast((one) => one.type === type && (!activity || one.activity === activity));
  function ask({ id = randomText(8), type, ...rest }) {
    const answers = () => heard().filter((one) => one.id === id);
    const before = answers().length;
    send({ type, id, ...rest });
    return until(() => answers()[before]);
  }
  return {
    socket,
    frames,
    closed,
    send,
    last,
    act: (activity, action, input, more = {}) => ask({ type: 'act', activity, action, input, ...more }),
    command: (command) => ask({ type: 'command', command }),
  };
}

export async function enter(target: Target, classId: string, proof, query = '') {
  const client = await dial(target, roomPath(classId) + query);
  client.send({ type: 'hello', protocol: PROTOCOL, ...proof });
  await until(() => client.last('welcome') ?? client.last('bye'));
  return client;
}

export function enterAsStudent(target: Target, { id, code }, more = {}) {
  return enter(target, id, { as: 'student', secret: randomText(20), code, ...more });
}
