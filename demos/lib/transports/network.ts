import type { Link } from 'lectern/ui';

export type Query = Record<string, string | number>;

export interface Socket extends Pick<EventTarget, 'addEventListener'> {
  send(text: string): void;
  close(): void;
}

export type EventStream = Pick<EventSource, 'onmessage' | 'onerror' | 'readyState' | 'CLOSED' | 'close'>;

/** The browser's three ways to reach a server. A lane is handed them, so they can be simulated. */
export interface Network {
  url: (path: string, query?: Query) => URL;
  fetch: (url: URL, init?: RequestInit) => Promise<Response>;
  EventSource: new (url: URL) => EventStream;
  WebSocket: new (url: string) => Socket;
}

export function withQuery(url: URL, query: Query = {}): URL {
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  return url;
}

/** The browser's own network, to a widget's service in a class that has admitted this page. */
export function realNetwork(link: Link, kind: string, Events: Network['EventSource'] = EventSource): Network {
  return {
    url(path, query) {
      const url = link.serviceUrl(kind, path);
      if (!url) throw new Error('This page is not in a class.\nJoin one, or use the simulated network.');
      return withQuery(url, query);
    },
    fetch: (url, init) => fetch(url, init),
    EventSource: Events,
    WebSocket,
  };
}

export interface KeptSocket {
  /** Says whether the socket was open to take it. */
  send(text: string): boolean;
  close(): void;
}

interface SocketListeners {
  open?(): void;
  message(text: string): void;
  lost?(): void;
}

/** Unlike an EventSource, a WebSocket stays closed once it drops. This opens another. */
export function keepOpen(
  WebSocket: Network['WebSocket'],
  address: () => URL,
  listeners: SocketListeners,
): KeptSocket {
  let socket: Socket;
  let state: 'waiting' | 'open' | 'closed' = 'waiting';
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function listen(type: string, listener: (event: MessageEvent<string>) => void): void {
    socket.addEventListener(type, (event) => {
      if (state !== 'closed') listener(event as MessageEvent<string>);
    });
  }

  function connect(): void {
    socket = new WebSocket(address().href.replace(/^http/, 'ws'));
    listen('open', () => {
      state = 'open';
      failures = 0;
      listeners.open?.();
    });
    listen('message', ({ data }) => listeners.message(data));
    listen('close', () => {
      state = 'waiting';
      // The wait is partly random, so that a whole hall does not come back at the same instant.
      retry = setTimeout(connect, Math.min(++failures, 3) * 1000 * (0.5 + Math.random()));
      listeners.lost?.();
    });
  }

  connect();
  return {
    send(text) {
      if (state === 'open') socket.send(text);
      return state === 'open';
    },
    close() {
      state = 'closed';
      clearTimeout(retry);
      socket.close();
    },
  };
}
