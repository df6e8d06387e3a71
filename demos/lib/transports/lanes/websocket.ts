// A WebSocket: messages go both ways on one connection. Catching up after a drop is left to us.
import type { ServiceSocket, SocketHandlers } from 'lectern/activity';
import type { Page, Tab } from '../lane.ts';
import { renderMessage, writePost, type Message } from '../message.ts';
import { keepOpen, type Network } from '../network.ts';
import type { Topic } from '../topic.ts';

export function serveSocket(topic: Topic, socket: ServiceSocket, url: URL): SocketHandlers {
  const deliver = (message: Message): void => socket.send(JSON.stringify(message));
  topic.since(Number(url.searchParams.get('after'))).forEach(deliver);
  const unsubscribe = topic.subscribe(deliver);
  return { message: (form) => topic.receive(form), close: unsubscribe };
}

export function openSocket({ url, WebSocket }: Network, page: Page): Tab {
  let after = 0;
  const socket = keepOpen(WebSocket, () => url('websocket', { after }), {
    message(text) {
      const message: Message = JSON.parse(text);
      after = message.id;
      page.append(renderMessage(message));
    },
  });
  return { post: async (post) => socket.send(writePost(post)), close: socket.close };
}
