import ReconnectingWebSocket from 'partysocket/ws';
import { PING, PING_EVERY, PONG, roomPath } from '../room/protocol/messages.ts';
import { findClass, lastClass, type Entry } from './find-class.ts';
import { Backoff } from './backoff.ts';
import type { Link, LiveOptions } from './link.ts';
import { Session } from './session.ts';
import { stored } from './stored.ts';

/** Milliseconds to wait for a pong: in the usual run of things, and when the page has just woken. */
const PATIENCE = 8000;
const PATIENCE_ON_WAKING = 1500;

/** Joins a class, and stays in it through lost Wi-Fi, sleep and restarts of the server. */
export function connectLive(options: LiveOptions): Link {
  const closing = new AbortController();
  let entry: Entry | undefined;
  let heartbeat: ReturnType<typeof setTimeout> | undefined;

  const backoff = new Backoff();
  const socket = new ReconnectingWebSocket(address, [], {
    // Its own wait could not be cut short when the page wakes, so `address` does the waiting.
    minReconnectionDelay: 0,
    connectionTimeout: 10_000,
    // The session's outbox decides what is sent again.
    maxEnqueuedMessages: 0,
  });

  const session = new Session({
    origin: options.origin,
    send: (text) => socket.send(text),
    close() {
      closing.abort();
      backoff.reset();
      clearTimeout(heartbeat);
      socket.close();
      if (entry?.proof.as === 'student' && session.farewell.peek()?.reason === 'ended') forget(entry.classId);
    },
  });

  /** Asked before each attempt. The class is found once, so a link never slips into the next class. */
  async function address(): Promise<string> {
    await backoff.wait();
    if (!entry && !closing.signal.aborted) {
      const found = await findClass(options);
      if ('reason' in found) {
        session.end(found);
        return '';
      }
      entry = found;
      if (found.proof.as === 'student') session.outbox.persistTo(stored(options, `unsent:${found.classId}`));
    }
    return new URL(roomPath(entry?.classId ?? ''), options.origin).href.replace(/^http/, 'ws');
  }

  function forget(classId: string): void {
    for (const name of ['unsent', 'secret']) stored(options, `${name}:${classId}`).write(undefined);
    if (lastClass(options).read()?.id === classId) lastClass(options).write(undefined);
  }

  function after(delay: number, then: () => void): void {
    clearTimeout(heartbeat);
    heartbeat = setTimeout(then, delay);
  }

  function ping(patience: number): void {
    socket.send(PING);
    after(patience, reconnect);
  }

  // Timed from the last pong, not from the last timer: a hidden tab slows chains of timers to one a minute.
  const rest = (): void => after(PING_EVERY, () => ping(PATIENCE));

  function wake(): void {
    if (socket.readyState === socket.OPEN) return ping(PATIENCE_ON_WAKING);
    backoff.reset();
    reconnect();
  }

  function reconnect(): void {
    // partysocket gives up a socket that is already closing without telling of its close.
    if (session.status.peek() === 'online') drop();
    socket.reconnect();
  }

  function drop(): void {
    clearTimeout(heartbeat);
    session.drop();
  }

  socket.onopen = () => {
    if (entry) session.greet(entry.proof, options.build);
    rest();
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    if (data === PONG) return rest();
    const wasOnline = session.status.peek() === 'online';
    session.hear(data);
    if (wasOnline || session.status.peek() !== 'online') return;
    backoff.succeeded();
    if (entry?.proof.as === 'student')
      lastClass(options).write({ id: entry.classId, code: entry.proof.code });
  };
  socket.onclose = drop;
  socket.onerror = drop;

  if (typeof document !== 'undefined') {
    const { signal } = closing;
    document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });
    addEventListener('online', wake, { signal });
    addEventListener('offline', reconnect, { signal });
  }
  return session;
}
