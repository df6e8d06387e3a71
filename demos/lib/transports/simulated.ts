import { EventSource } from 'eventsource';
import type { Caller, Service, SocketHandlers } from 'lectern/activity';
import { withQuery, type EventStream, type Network } from './network.ts';

/** One direction of a connection. Things come out in the order they went in, even if the delay changes. */
function delayLine(delay: () => number): (arrive: () => void) => void {
  let previous: Promise<unknown> = Promise.resolve();
  return (arrive) => {
    previous = Promise.all([previous, wait(delay())]).then(arrive);
  };
}

function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function delayBody(
  body: ReadableStream<Uint8Array>,
  delay: () => number,
  signal?: AbortSignal | null,
): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  const down = delayLine(delay);
  let wanted = true;
  function stop(): void {
    wanted = false;
    void reader.cancel();
  }
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);

  async function pump(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    while (wanted) {
      const { done, value } = await reader.read();
      down(() => wanted && (done ? controller.close() : controller.enqueue(value)));
      if (done) return;
    }
  }
  return new ReadableStream({ start: (controller) => void pump(controller), cancel: stop });
}

/** A network with the real service at its far end, all inside this page. The delay is one way, in ms. */
export function simulatedNetwork(service: Service, caller: Caller, delay: () => number): Network {
  async function fetch(url: string | URL, init: RequestInit = {}): Promise<Response> {
    await wait(delay());
    const { method, headers, body, signal } = init;
    const response = await service.fetch(new Request(url, { method, headers, body }), caller);
    // The body sets off now, so that it travels with the headers and not after them.
    const delayed = response.body && delayBody(response.body, delay, signal);
    await wait(delay());
    return new Response(delayed, response);
  }

  class SimulatedSocket extends EventTarget {
    #up = delayLine(delay);
    #down = delayLine(delay);
    #server?: SocketHandlers;

    constructor(url: string) {
      super();
      this.#up(() => {
        this.#arrive(new Event('open'));
        const send = (data: string): void => this.#arrive(new MessageEvent('message', { data }));
        const headers = new Headers({ Upgrade: 'websocket', Connection: 'Upgrade' });
        this.#server = service.connect?.(
          { send, close: () => this.#hangUp() },
          new URL(url),
          caller,
          headers,
        );
        if (!this.#server) this.#arrive(new Event('close'));
      });
    }

    send(text: string): void {
      this.#up(() => this.#server?.message(text));
    }

    close(): void {
      this.#up(() => this.#hangUp());
    }

    #hangUp(): void {
      const server = this.#server;
      if (!server) return;
      this.#server = undefined;
      server.close();
      this.#arrive(new Event('close'));
    }

    #arrive(event: Event): void {
      this.#down(() => this.dispatchEvent(event));
    }
  }

  class SimulatedEventSource extends EventSource {
    constructor(url: URL) {
      super(url, { fetch });
    }
  }

  return {
    url: (path, query) => withQuery(new URL(path, 'http://simulated.invalid/'), query),
    fetch,
    EventSource: SimulatedEventSource as new (url: URL) => EventStream,
    WebSocket: SimulatedSocket,
  };
}
