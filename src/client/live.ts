import ReconnectingWebSocket from 'partysocket/ws';
import { PING, PING_EVERY, PONG } from '../room/protocol/messages.ts';
import { findClass, lastClass } from './find-class.ts';
import { Backoff } from './backoff.ts';
import type { Entry, HeadStart, Link, LiveOptions } from './link.ts';
import { socketUrl } from './request.ts';
import { Session } from './session.ts';
import { stored } from './stored.ts';

/** Milliseconds to wait for a pong: in the usual run of things, and when the page has just woken. */
const PATIENCE = 8000;
const PATIENCE_ON_WAKING = 1500;
/** An answer that takes longer than this is late, and the page stops saying that it is live. */
const LATE_AFTER = 2500;

/** A constructor of sockets, whose first is the one that the page has opened already. */
function socketsFrom(headStart: HeadStart): (url: string) => WebSocket {
  return function (url) {
    const { socket, entry, events } = headStart;
    headStart.socket = undefined;
    // After a hello, even a closed one is worth having, since it may have said why.
    if (!socket || (socket.readyState > socket.OPEN && !entry)) return new WebSocket(url);
    queueMicrotask(() => events.forEach((event) => socket.dispatchEvent(event)));
    return socket;
  };
}

/** Joins a class, and stays in it through lost Wi-Fi, sleep and restarts of the server. */
export function connectLive(options: LiveOptions): Link {
  const closing = new AbortController();
  let entry: Entry | undefined;
  let heartbeat: ReturnType<typeof setTimeout> | undefined;
  let lateness: ReturnType<typeof setTimeout> | undefined;

  const backoff = new Backoff();
  const socket = new ReconnectingWebSocket(address, [], {
    // Its own wait could not be cut short when the page wakes, so `address` does the waiting.
    minReconnectionDelay: 0,
    connectionTimeout: 10_000,
    // The session's outbox decides what is sent again.
    maxEnqueuedMessages: 0,
    WebSocket: options.headStart && socketsFrom(options.headStart),
  });

  const session = new Session({
    origin: options.origin,
    send(text, isAnswered) {
      socket.send(text);
      // Without this, a vote on a dead socket would wait for the next heartbeat to find that out.
      if (isAnswered) expectAnswer(() => ping(PATIENCE - LATE_AFTER));
    },
    close() {
      closing.abort();
      backoff.reset();
      clearTimeout(heartbeat);
      stopExpecting();
      socket.close();
      if (entry?.proof.as === 'student' && session.farewell.peek()?.reason === 'ended') forget(entry.classId);
    },
  });

  /** Asked before each attempt. The class is found once, so a link never slips into the next class. */
  async function address(): Promise<string> {
    await backoff.wait();
    if (!entry && !closing.signal.aborted) {
      const found = options.headStart?.entry ?? (await findClass(options));
      if ('reason' in found) {
        session.end(found);
        return '';
      }
      entry = found;
      if (found.proof.as === 'student') session.outbox.persistTo(stored(options, `unsent:${found.classId}`));
    }
    return socketUrl(options.origin, entry?.classId ?? '');
  }

  function forget(classId: string): void {
    for (const name of ['unsent', 'secret']) stored(options, `${name}:${classId}`).write(undefined);
    const last = lastClass(options).read();
    if (last?.id === classId) lastClass(options).write({ ...last, endedAt: Date.now() });
  }

  function after(delay: number, then: () => void): void {
    clearTimeout(heartbeat);
    heartbeat = setTimeout(then, delay);
  }

  function expectAnswer(ifLate?: () => void): void {
    lateness ??= setTimeout(() => {
      session.stalled.value = true;
      ifLate?.();
    }, LATE_AFTER);
  }

  function stopExpecting(): void {
    clearTimeout(lateness);
    lateness = undefined;
    session.stalled.value = false;
  }

  function ping(patience: number): void {
    socket.send(PING);
    expectAnswer();
    after(patience, reconnect);
  }

  // Timed from the last pong, not from the last timer: a hidden tab slows chains of timers to one a minute.
  const rest = (passed = 0): void => after(PING_EVERY - passed, () => ping(PATIENCE));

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
    stopExpecting();
  }

  let isGreeted = options.headStart?.entry !== undefined;
  socket.onopen = ({ timeStamp }) => {
    if (isGreeted) session.takeOver();
    else if (entry) session.greet(entry.proof, options.build);
    isGreeted = false;
    // A socket that was taken over may have been open for some time.
    rest(performance.now() - timeStamp);
  };
  socket.onmessage = ({ data, timeStamp }: MessageEvent<string>) => {
    stopExpecting();
    if (data === PONG) return rest();
    const wasOnline = session.status.peek() === 'online';
    session.hear(data, performance.now() - timeStamp);
    if (wasOnline || session.status.peek() !== 'online') return;
    backoff.succeeded();
    if (entry?.proof.as !== 'student') return;
    const lecture = session.classInfo.peek()?.lecture;
    lastClass(options).write({ id: entry.classId, code: entry.proof.code, lecture });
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
