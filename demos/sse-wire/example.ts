import type { Traffic } from '../lib/transports/wire.ts';

/** The shape of an exchange, for a page that cannot run one. It is always labelled as an example. */
export const EXAMPLE: Record<'head' | 'body', Traffic[]> = {
  head: [
    { kind: 'request', text: 'GET /sse\nLast-Event-ID: 2' },
    { kind: 'response', text: '200 OK\nContent-Type: text/event-stream' },
  ],
  body: [
    { kind: 'down', text: 'id: 3\ndata: {"text":"tick 3"}\n\n' },
    { kind: 'down', text: ': heartbeat\n\n' },
    { kind: 'down', text: 'id: 4\ndata: {"text":"tick 4"}\n\n' },
  ],
};
