// Reload only: every answer is a whole page, and nothing comes unless the browser asks.
import { badPost, type Page, type Tab } from '../lane.ts';
import { renderMessage, writePost } from '../message.ts';
import type { Network } from '../network.ts';
import type { Topic } from '../topic.ts';

export async function serveReload(topic: Topic, request: Request): Promise<Response> {
  if (request.method === 'POST' && !topic.receive(await request.text())) return badPost();
  const messages = topic.since(0).map(renderMessage).join('\n');
  return new Response(`<!doctype html>\n<title>Board</title>\n${messages}`, {
    headers: { 'Content-Type': 'text/html; charset=utf-8' },
  });
}

export function openReload({ url, fetch }: Network, page: Page): Tab {
  let open = true;

  async function load(init?: RequestInit): Promise<boolean> {
    try {
      const response = await fetch(url('reload'), init);
      const html = await response.text();
      if (response.ok && open) page.replace(html);
      return response.ok;
    } catch {
      return false;
    }
  }

  void load();
  return {
    post: (post) => load({ method: 'POST', body: writePost(post) }),
    reload: () => void load(),
    close: () => (open = false),
  };
}
