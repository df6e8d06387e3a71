import { once } from 'node:events';
import { EventSource } from 'eventsource';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { createBoard } from '../../slides/samples/node-board.ts';
import { follow } from '../../slides/samples/three-clients.ts';

async function startBoard() {
  const { server, topic } = createBoard();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const site = `http://127.0.0.1:${server.address().port}`;
  const post = (text) => fetch(`${site}/posts`, { method: 'POST', body: text });
  return { server, topic, site, post };
}

async function openTab(site) {
  const events = new EventSource(`${site}/events`);
  onTestFinished(() => events.close());
  const seen = [];
  events.onmessage = ({ data }) => seen.push(JSON.parse(data));
  await once(events, 'open');
  return { seen, close: () => events.close() };
}

describe('the bare Node board', () => {
  test('stores a post and delivers it to every tab', async () => {
    const { site, post } = await startBoard();
    const tabs = await Promise.all([openTab(site), openTab(site), openTab(site)]);

    expect((await post('Hello')).status).toBe(201);

    const posts = [{ id: 1, text: 'Hello' }];
    await expect.poll(() => tabs.map(({ seen }) => seen)).toEqual([posts, posts, posts]);
    expect(await (await fetch(`${site}/posts`)).json()).toEqual(posts);
  });

  test('keeps a post with blank lines in one event', async () => {
    const { site, post } = await startBoard();
    const { seen } = await openTab(site);
    const text = 'One\n\ndata: two 🎉';

    await post(text);

    await expect.poll(() => seen).toEqual([{ id: 1, text }]);
  });

  test('forgets a tab that closes', async () => {
    const { site, topic } = await startBoard();
    const tab = await openTab(site);
    expect(topic.listenerCount('post')).toBe(1);

    tab.close();

    await expect.poll(() => topic.listenerCount('post')).toBe(0);
  });
});

test('each of the three clients shows what the server has for it', async () => {
  const { server, topic, site, post } = await startBoard();
  const sockets = new WebSocketServer({ server, path: '/socket' });
  vi.stubGlobal('EventSource', EventSource);
  const page = { showAll: vi.fn(), showNew: vi.fn() };
  const stop = follow(site, page);
  onTestFinished(() => {
    stop();
    vi.unstubAllGlobals();
  });
  const [socket] = await once(sockets, 'connection');
  await expect.poll(() => topic.listenerCount('post')).toBe(1);

  const posted = { id: 1, text: 'By HTTP' };
  await post(posted.text);
  await expect.poll(() => page.showNew.mock.calls).toEqual([[posted]]);

  const pushed = { id: 2, text: 'By socket' };
  socket.send(JSON.stringify(pushed));
  await expect.poll(() => page.showNew.mock.calls).toEqual([[posted], [pushed]]);

  await expect.poll(() => page.showAll.mock.lastCall).toEqual([[posted]]);
});
