// Server-sent events: one response that never ends, with an event written to it for each message.
import { badPost, postForm, type Page, type Tab } from '../lane.ts';
import { renderMessage, type Message } from '../message.ts';
import type { EventStream, Network } from '../network.ts';
import { KEPT_MESSAGES, type Topic } from '../topic.ts';

const HEARTBEAT_MS = 5000;
const REOPEN_MS = 3000;
export const STREAM_HEADERS = { 'Content-Type': 'text/event-stream' };

export async function serveEvents(topic: Topic, request: Request, retryMs = 1000): Promise<Response> {
  if (request.method === 'POST') {
    return topic.receive(await request.text()) ? new Response(null, { status: 204 }) : badPost();
  }
  const after = request.headers.get('Last-Event-ID') ?? new URL(request.url).searchParams.get('after');
  let stop: () => void;
  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      function write(text: string): void {
        controller.enqueue(new TextEncoder().encode(text));
        // A reader that has stopped reading must not fill the server's memory.
        if ((controller.desiredSize ?? 0) > -2 * KEPT_MESSAGES) return;
        stop();
        controller.close();
      }
      function deliver({ id, ...post }: Message): void {
        write(`id: ${id}\ndata: ${JSON.stringify(post)}\n\n`);
      }

      write(`retry: ${retryMs}\n\n`);
      // No await separates the replay from the subscription, so no message can fall between them.
      topic.since(Number(after)).forEach(deliver);
      const unsubscribe = topic.subscribe(deliver);
      // A comment keeps proxies from hanging up, and a failed write is how a server learns of a drop.
      const heartbeat = setInterval(() => write(': heartbeat\n\n'), HEARTBEAT_MS);
      stop = () => {
        unsubscribe();
        clearInterval(heartbeat);
      };
    },
    cancel: () => stop(),
  });
  return new Response(stream, { headers: STREAM_HEADERS });
}

export function openEvents(network: Network, page: Pick<Page, 'append'>): Tab {
  const { url, EventSource } = network;
  let source: EventStream;
  let after = '';
  let reopening: ReturnType<typeof setTimeout> | undefined;

  function listen(): void {
    // After a drop the browser reconnects by itself, and sends the last id that it saw.
    source = new EventSource(url('sse', after ? { after } : {}));
    source.onmessage = ({ data, lastEventId }) => {
      after = lastEventId;
      page.append(renderMessage({ id: Number(lastEventId), ...JSON.parse(data) }));
    };
    // But it gives up for good at an error status, such as a proxy's 502. Starting again is left to us.
    source.onerror = () => {
      if (source.readyState === source.CLOSED) reopening = setTimeout(listen, REOPEN_MS);
    };
  }

  listen();
  return {
    post: (post) => postForm(network, 'sse', post),
    close() {
      clearTimeout(reopening);
      source.close();
    },
  };
}
