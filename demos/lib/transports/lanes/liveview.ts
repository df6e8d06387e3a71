// LiveView style: the server renders, remembers what each tab is showing, and sends only the changes.
import type { ServiceSocket, SocketHandlers } from 'lectern/activity';
import type { Page, Tab } from '../lane.ts';
import { renderMessage, writePost } from '../message.ts';
import { keepOpen, type Network } from '../network.ts';
import type { Topic } from '../topic.ts';

/** A page's HTML, in numbered parts. In a patch, null removes a part. */
type Parts = Record<number, string | null>;

export function serveLiveView(topic: Topic, socket: ServiceSocket): SocketHandlers {
  // This is the state that the server holds for one connection.
  let showing: Parts = {};

  function patch(): void {
    const wanted: Parts = {};
    for (const message of topic.since(0)) wanted[message.id] = renderMessage(message);
    const changes: Parts = {};
    for (const part of Object.keys({ ...showing, ...wanted }).map(Number)) {
      if (wanted[part] !== showing[part]) changes[part] = wanted[part] ?? null;
    }
    showing = wanted;
    socket.send(JSON.stringify(changes));
  }

  patch();
  const unsubscribe = topic.subscribe(patch);
  return { message: (form) => topic.receive(form), close: unsubscribe };
}

export function openLiveView({ url, WebSocket }: Network, page: Page): Tab {
  let parts = new Map<string, string>();
  const socket = keepOpen(WebSocket, () => url('liveview'), {
    // The server's state died with the old connection, so a new one starts from a full render.
    open: () => (parts = new Map()),
    message(text) {
      for (const [part, html] of Object.entries(JSON.parse(text) as Parts)) {
        if (html === null) parts.delete(part);
        else parts.set(part, html);
      }
      page.replace([...parts.values()].join(''));
    },
  });
  return { post: async (post) => socket.send(writePost(post)), close: socket.close };
}
