import { signal } from '@preact/signals';
import type { Ending } from '../lib/transports/bench.ts';
import { openEvents } from '../lib/transports/lanes/sse.ts';
import { rowsIn } from '../lib/transports/message.ts';
import type { Network } from '../lib/transports/network.ts';
import { addToLog, LOG_LENGTH, openTap, type LogEntry, type Tap } from '../lib/transports/tap.ts';
import type { Traffic } from '../lib/transports/wire.ts';

export interface Stream {
  status: 'stopped' | 'connecting' | 'open' | 'cut' | Ending;
  /** The request and the response's head, for the latest connection. */
  head: Traffic[];
  body: LogEntry[];
  /** The ids that the EventSource has handed to the page. */
  received: number[];
  /** Set once the browser has come back: the header that the server got, if it got one. */
  resumed?: { lastEventId?: string };
}

const NO_STREAM: Stream = { status: 'stopped', head: [], body: [], received: [] };

function afterTraffic(stream: Stream, traffic: Traffic): Partial<Stream> {
  if (traffic.kind === 'response') return { status: 'open', head: [...stream.head, traffic] };
  if (traffic.kind === 'request') {
    const lastEventId = /^Last-Event-ID: (.*)$/m.exec(traffic.text)?.[1];
    return { head: [traffic], body: [], resumed: stream.status === 'cut' ? { lastEventId } : undefined };
  }
  const body = addToLog(stream.body, traffic);
  return traffic.kind === 'closed' ? { status: 'cut', body } : { body };
}

/** One EventSource, and the server's account of what it asked for and was sent. */
export class StreamSession {
  readonly stream = signal(NO_STREAM);
  #tap?: Tap;

  /** Returns the way to stop. */
  start(network: Network): () => void {
    this.stream.value = { ...NO_STREAM, status: 'connecting' };
    const receive = (html: string): void => {
      const ids = rowsIn(html).map(({ id }) => id);
      this.#change({ received: [...this.stream.value.received, ...ids].slice(-LOG_LENGTH) });
    };
    const tap = openTap(network, {
      ready: () => {
        this.stream.value = { ...NO_STREAM, status: 'connecting' };
        return [openEvents(network, { append: receive })];
      },
      traffic: (_lane, traffic) => this.#change(afterTraffic(this.stream.value, traffic)),
      lost: () => this.#change({ status: 'connecting' }),
      ended: (why) => this.#change({ status: why }),
    });
    this.#tap = tap;
    return () => {
      tap.close();
      this.#change({ status: 'stopped' });
    };
  }

  /** The server hangs up. Coming back is all the browser's doing. */
  cut(): void {
    this.#tap?.send('drop sse');
  }

  #change(change: Partial<Stream>): void {
    this.stream.value = { ...this.stream.value, ...change };
  }
}
