import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { serveFramed } from './frame.ts';

async function framed(handler) {
  const app = createServer(handler).listen(0, '127.0.0.1');
  await once(app, 'listening');
  const frame = await serveFramed(app.address().port, '127.0.0.1');
  onTestFinished(() => {
    frame.close();
    app.close();
  });
  return { app, address: `127.0.0.1:${frame.port}` };
}

test('a page may be framed and gains the script, but a fragment that it fetches is left alone', async () => {
  const { address } = await framed((_request, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.setHeader('X-Frame-Options', 'DENY');
    response.end('<p>Héllo</p>');
  });
  const page = await fetch(`http://${address}/`, { headers: { 'Upgrade-Insecure-Requests': '1' } });
  expect(page.headers.has('x-frame-options')).toBe(false);
  expect(await page.text()).toMatch(/^<p>Héllo<\/p><script src=/);
  expect(await (await fetch(`http://${address}/`)).text()).toBe('<p>Héllo</p>');
});

test('a WebSocket passes through', async () => {
  const { app, address } = await framed();
  new WebSocketServer({ server: app }).on('connection', (socket) =>
    socket.on('message', (data) => socket.send(data)),
  );
  const socket = new WebSocket(`ws://${address}/`);
  await once(socket, 'open');
  socket.send('there and back');
  expect(String((await once(socket, 'message'))[0])).toBe('there and back');
  socket.close();
});
