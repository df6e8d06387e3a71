import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { WebSocket } from 'ws';
import { PING, PING_EVERY, PONG } from '../../src/room/protocol/messages.ts';

/** Milliseconds on a clock that every thread shares. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

export interface Line {
  send(text: string): void;
  /** Cuts the connection without a goodbye, as lost Wi-Fi does. */
  close(): void;
}

export type Dial = (url: string, hear: (text: string, at: number) => void) => Promise<Line>;

/** A real WebSocket with a page's heartbeat. To Socket.IO it speaks that library's framing. */
export const dial: Dial = async (url, hear) => {
  const socket = new WebSocket(url).on('error', () => undefined);
  if (url.includes('/socket.io/')) return speakSocketIo(socket, hear);
  socket.on('message', (data) => {
    const text = String(data);
    if (text !== PONG) hear(text, now());
  });
  await once(socket, 'open');
  const heartbeat = setInterval(() => socket.send(PING), PING_EVERY);
  socket.on('close', () => clearInterval(heartbeat));
  return { send: (text) => socket.send(text), close: () => socket.terminate() };
};

// Socket.IO's own client is heavier than a bare socket, and would be charged to its server.
async function speakSocketIo(socket: WebSocket, hear: Parameters<Dial>[1]): Promise<Line> {
  const EVENT = '42["message",';
  await once(socket, 'message');
  socket.send('40');
  await once(socket, 'message');
  socket.on('message', (data) => {
    const packet = String(data);
    if (packet === '2') socket.send('3');
    else if (packet.startsWith(EVENT)) hear(packet.slice(EVENT.length, -1), now());
  });
  return { send: (text) => socket.send(`${EVENT}${text}]`), close: () => socket.terminate() };
}

/** Listens on a thread of its own, so that a frame's time leaves out its wait behind thousands of phones. */
export const dialApart: Dial = async (url, hear) => {
  const thread = new Worker(import.meta.filename, { workerData: url });
  await once(thread, 'message');
  thread.on('message', ([text, at]: [string, number]) => hear(text, at));
  return { send: (text) => thread.postMessage(text), close: () => void thread.terminate() };
};

if (!isMainThread) {
  const line = await dial(workerData as string, (...heard) => parentPort?.postMessage(heard));
  parentPort?.on('message', line.send).postMessage('open');
}
