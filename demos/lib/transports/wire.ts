import type { ServiceSocket, SocketHandlers } from 'lectern/activity';
import { STREAM_HEADERS } from './lanes/sse.ts';

export const MOST_HELD = 2;

export interface Cost {
  requests: number;
  /** Headers, bodies and socket messages, both ways, as the board's code reads and writes them. */
  bytes: number;
  /** Streams and sockets that are open now. */
  held: number;
}

/** Something that passed the server's end of a wire. `up` and `down` travel on a held connection. */
export interface Traffic {
  kind: 'request' | 'response' | 'up' | 'down' | 'closed';
  text: string;
}

export interface Handshake {
  url: URL;
  headers: Headers;
}

/** The host writes the reply to a handshake. RFC 6455 requires these headers, and fixes their length. */
const SWITCHING_HEADERS = {
  Upgrade: 'websocket',
  Connection: 'Upgrade',
  'Sec-WebSocket-Accept': '='.repeat(28),
};

/** Only the headers that matter to the lesson are shown, but all of them are counted. */
const SHOWN_HEADERS = { request: ['Last-Event-ID', 'Upgrade'], response: ['Content-Type'] };

/** The address without the part that only says which bench this is. */
function shownPath(address: string | URL): string {
  const url = new URL(address);
  url.searchParams.delete('bench');
  return url.pathname + url.search;
}

/** A refused handshake cannot say why, so this lets the socket in, tells it, and closes it. */
export function turnAway(socket: ServiceSocket, farewell: object): SocketHandlers {
  socket.send(JSON.stringify(farewell));
  socket.close();
  return { message() {}, close() {} };
}

/** Stands between one lane and the network, on the server: it counts, reports, and can be cut. */
export class Wire {
  #requests = 0;
  #bytes = 0;
  #isCut = false;
  /** For each held connection, oldest first, the way to hang up. */
  #held = new Set<() => void>();
  #report: (traffic: Traffic) => void;

  constructor(report: (traffic: Traffic) => void = () => {}) {
    this.#report = report;
  }

  get cost(): Cost {
    return { requests: this.#requests, bytes: this.#bytes, held: this.#held.size };
  }

  /** Drops what is held. The browser is free to come back. */
  hangUp(): void {
    for (const hangUp of this.#held) hangUp();
  }

  /** While a wire is cut, nothing reaches its lane. */
  setCut(isCut: boolean): void {
    this.#isCut = isCut;
    if (isCut) this.hangUp();
  }

  async answer(request: Request, serve: (request: Request) => Promise<Response>): Promise<Response> {
    const { method, url, headers } = request;
    const body = await request.text();
    this.#requests++;
    this.#passHttp('request', `${method} ${shownPath(url)}`, headers, body);
    if (this.#isCut) return this.#refuse(request);

    const response = await serve(new Request(url, { method, headers, body: body || undefined }));
    const streams = response.headers.get('Content-Type') === STREAM_HEADERS['Content-Type'];
    const init = { status: response.status, headers: new Headers(response.headers) };
    init.headers.set('Cache-Control', 'no-store, no-transform');
    const text = streams ? '' : await response.text();
    this.#passHttp('response', init.status === 200 ? '200 OK' : String(init.status), init.headers, text);
    return new Response(streams && response.body ? this.#holdStream(response.body) : text || null, init);
  }

  accept(
    socket: ServiceSocket,
    { url, headers }: Handshake,
    serve: (socket: ServiceSocket) => SocketHandlers,
  ): SocketHandlers | undefined {
    this.#requests++;
    this.#passHttp('request', `GET ${shownPath(url)}`, headers);
    if (this.#isCut) {
      this.#pass('closed', 'Cut: no way through');
      return undefined;
    }
    const hangUp = this.#hold(() => {
      lane.close();
      socket.close();
    });
    this.#passHttp('response', '101 Switching Protocols', new Headers(SWITCHING_HEADERS));
    const lane = serve({
      send: (text) => {
        socket.send(text);
        this.#pass('down', text, text);
      },
      close: hangUp,
    });
    return {
      message: (text) => {
        if (!this.#held.has(hangUp)) return;
        this.#pass('up', text, text);
        lane.message(text);
      },
      close: hangUp,
    };
  }

  #refuse(request: Request): Response {
    this.#pass('closed', 'Cut: no way through');
    // An EventSource gives up for good at an error status. An empty stream makes it retry, as an outage does.
    const listening = request.headers.get('Accept') === STREAM_HEADERS['Content-Type'];
    return listening
      ? new Response('', { headers: { ...STREAM_HEADERS, 'Cache-Control': 'no-store' } })
      : new Response('This lane is cut.', { status: 503 });
  }

  #hold(close: () => void): () => void {
    const hangUp = (): void => {
      if (!this.#held.delete(hangUp)) return;
      close();
      this.#pass('closed', 'Connection closed');
    };
    const [oldest] = this.#held;
    if (this.#held.size >= MOST_HELD) oldest?.();
    this.#held.add(hangUp);
    return hangUp;
  }

  #holdStream(body: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
    const reader = body.getReader();
    const hangUp = this.#hold(() => void reader.cancel());
    let cancelled = false;
    return new ReadableStream({
      pull: async (controller) => {
        const { done, value } = await reader.read();
        if (cancelled) return;
        if (done) {
          hangUp();
          return controller.close();
        }
        controller.enqueue(value);
        const text = new TextDecoder().decode(value);
        this.#pass('down', text, text);
      },
      cancel() {
        cancelled = true;
        hangUp();
      },
    });
  }

  #passHttp(kind: 'request' | 'response', first: string, headers: Headers, body = ''): void {
    const named = SHOWN_HEADERS[kind].map((name) => headers.has(name) && `${name}: ${headers.get(name)}`);
    const shown = [first, ...named, body];
    const whole = [first, ...[...headers].map((header) => header.join(': ')), '', body];
    this.#pass(kind, shown.filter(Boolean).join('\n'), whole.join('\r\n'));
  }

  #pass(kind: Traffic['kind'], text: string, counted = ''): void {
    this.#bytes += new TextEncoder().encode(counted).length;
    this.#report({ kind, text });
  }
}
