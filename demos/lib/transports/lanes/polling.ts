// Polling: the browser keeps asking "anything after this id?", and the server keeps nothing for it.
import { badPost, postForm, type Page, type Tab } from '../lane.ts';
import { renderMessage, type Message } from '../message.ts';
import type { Network } from '../network.ts';
import type { Topic } from '../topic.ts';

export async function servePolling(topic: Topic, request: Request): Promise<Response> {
  if (request.method === 'POST') {
    return topic.receive(await request.text()) ? new Response(null, { status: 204 }) : badPost();
  }
  const after = Number(new URL(request.url).searchParams.get('after'));
  // In solo mode this runs in the page, and older phones lack `Response.json`.
  return new Response(JSON.stringify(topic.since(after)), {
    headers: { 'Content-Type': 'application/json' },
  });
}

export function openPolling(network: Network, page: Page, interval: () => number, after = 0): Tab {
  const { url, fetch } = network;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let open = true;

  async function poll(): Promise<void> {
    const askedAt = performance.now();
    const news: Message[] = await fetch(url('polling', { after }), { signal: AbortSignal.timeout(10_000) })
      .then((response) => (response.ok ? response.json() : []))
      .catch(() => []); // A failed poll loses nothing: the next one asks the same question.
    if (!open) return;
    for (const message of news) {
      after = message.id;
      page.append(renderMessage(message));
    }
    // Waiting for each answer first keeps requests from piling up on a slow network.
    timer = setTimeout(poll, Math.max(0, askedAt + interval() - performance.now()));
  }

  void poll();
  return {
    post: (post) => postForm(network, 'polling', post),
    close() {
      open = false;
      clearTimeout(timer);
    },
  };
}
