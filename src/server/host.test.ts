import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { cleanUp, onCleanUp } from '../../tests/support/cleanup.ts';
import { tempFolder } from '../../tests/support/folders.ts';
import { callApi } from './api.ts';
import { hostClass } from './host.ts';
import { serveFiles } from './preview.ts';
import { findRunningClass, readRecord } from './running.ts';
import { withStoredClasses } from './stored-classes.ts';

const built = {
  files: new Map([['index.html', 'first page']]),
  earlyFiles: new Map(),
  bundle: readFileSync(new URL('fixtures/mirror-worker.js', import.meta.url), 'utf8'),
  warnings: [],
  timeZone: 'UTC',
  lectures: [{ id: 'one', title: 'One' }],
};

let data, hosted, log;

async function host(options = {}) {
  const started = await hostClass({ built, data, host: '127.0.0.1', port: 0, ...options });
  onCleanUp(started.stop);
  return started;
}

const read = async (path) => (await fetch(hosted.origin + path)).text();

async function openSocket() {
  const socket = new WebSocket(`${hosted.origin}/parties/socket`);
  await once(socket, 'open');
  return socket;
}

/** Sends these lines as they are, which no client library would. */
function sendRaw(...lines) {
  const socket = connect(Number(new URL(hosted.origin).port), '127.0.0.1').on('error', () => undefined);
  socket.write(lines.join('\r\n'));
  return socket;
}

beforeEach(async () => {
  log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  data = tempFolder();
  hosted = await host();
});

afterEach(async () => {
  await cleanUp();
  log.mockRestore();
});

describe('the front', () => {
  test('keeps the Host, and lets no client say where it is from', async () => {
    const headers = { Host: 'hall.test:4300', 'CF-Connecting-IP': '192.0.2.1', 'X-PartyKit-Room': 'other' };
    const [response] = await once(get(`${hosted.origin}/api/mirror?q=1`, { headers }), 'response');
    const seen = await json(response);
    expect(seen.url).toBe('http://hall.test:4300/api/mirror?q=1');
    expect(seen.headers['cf-connecting-ip']).toBe('127.0.0.1');
    expect(seen.headers).not.toHaveProperty('x-partykit-room');
    expect(response.headers).toMatchObject({
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
    });
  });

  test('passes on the start of a stream that has not ended', async () => {
    const reader = (await fetch(`${hosted.origin}/parties/stream`)).body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toBe('data: first\n\n');
    await reader.cancel();
  });

  test('carries a socket both ways, and a refusal of one', async () => {
    const socket = await openSocket();
    socket.send('hello');
    expect(String((await once(socket, 'message'))[0])).toBe('hello');

    const [, refusal] = await once(new WebSocket(`${hosted.origin}/parties/refuse`), 'unexpected-response');
    expect([refusal.statusCode, await text(refusal)]).toEqual([403, 'Not for you']);
  });

  test('answers a handshake that a proxy has stripped of its Connection header', async () => {
    const headers = { Upgrade: 'websocket', 'Sec-WebSocket-Version': '13', 'Sec-WebSocket-Key': 'a2V5' };
    const [response] = await once(get(`${hosted.origin}/parties/socket`, { headers }), 'response');
    expect(response.statusCode).toBe(500);
  });

  test('answers a request that announces trailers and has none', async () => {
    const headers = ['Host: hall.test', 'Connection: close', 'Trailer: Expires'];
    expect(await text(sendRaw('GET /api/mirror HTTP/1.1', ...headers, '', ''))).toContain('FIRST');
  });

  test('frames a stream for its reader, which is HTTP/1.0 in nginx’s default', async () => {
    const reader = sendRaw('GET /parties/stream HTTP/1.0', 'Host: hall.test', '', '');
    let heard = '';
    reader.on('data', (bytes) => (heard += bytes));
    await expect.poll(() => heard).toContain('data: first');
    expect(heard).toMatch(/\r\n\r\ndata: first\n\n$/);
  });

  test('outlasts requests that are broken, or are dropped half way', async () => {
    const socket = ['Host: hall.test', 'Connection: Upgrade', 'Upgrade: websocket'];
    const requests = [
      ['PUT /api/classes/c/publication HTTP/1.1', 'Host: hall.test', 'Content-Length: 99', '', '{'],
      ['POST /api/mirror HTTP/1.1', 'Host: hall.test', 'Transfer-Encoding: chunked', '', 'nonsense', ''],
      ['GET /api/caf\u00e9\u007f HTTP/1.1', 'Host: hall.test', '', ''],
      ['GET /api/mirror HTTP/1.0', '', ''],
      ['GET /parties/stream HTTP/1.1', 'Host: hall.test', '', ''],
      ['GET /parties/socket HTTP/1.1', ...socket, '', 'early'],
      ['GET /parties/refuse HTTP/1.1', ...socket, 'Content-Length: 9', '', 'some text'],
      ['GET / HTTP/1.1', ...socket, '', ''],
    ];
    for (const lines of requests) {
      const client = sendRaw(...lines);
      await once(client, 'connect');
      expect(await read('/api/mirror')).toContain('FIRST');
      client.resetAndDestroy();
    }
    expect([await read('/'), await read('/api/published')]).toEqual(['first page', '{}']);
  });

  test('cuts off a socket that has stopped reading, and no other', async () => {
    const [stalled, healthy] = [await openSocket(), await openSocket()];
    stalled.on('error', () => undefined).pause();
    stalled.send('flood');
    // A paused socket learns that it has been closed only by writing.
    await expect.poll(() => (stalled.ping(), stalled.readyState)).not.toBe(WebSocket.OPEN);
    healthy.send('still here');
    expect(String((await once(healthy, 'message'))[0])).toBe('still here');
  });

  test('has mirrored a publication by the time it is confirmed', async () => {
    await callApi(hosted, 'PUT', '/api/classes/c/publication', { one: { results: [] } });
    expect(JSON.parse(readFileSync(join(data, 'published.json'), 'utf8'))).toEqual({ one: { results: [] } });
  });
});

describe('workerd', () => {
  test('can reach nothing, not even this machine', async () => {
    expect(await read(`/api/outbound?to=${hosted.origin}/`)).toBe('denied');
  });

  test('tells its errors to the log alone, and without the key', async () => {
    expect(await read('/api/throw')).not.toContain('Secret detail');
    await expect.poll(() => log.mock.calls.join('\n')).toContain('Secret detail [key]');
    expect(log.mock.calls.join('\n')).not.toContain(hosted.key);
  });

  test('is started again when it dies', async () => {
    const { workerdPid } = readRecord(data);
    process.kill(workerdPid, 'SIGKILL');
    await expect.poll(() => read('/api/mirror')).toContain('FIRST');
    expect(readRecord(data).workerdPid).not.toBe(workerdPid);
  });

  test('is restarted by a newer build only if its bundle differs', async () => {
    const { workerdPid } = readRecord(data);
    await hosted.update({ ...built, files: new Map([['index.html', 'second page']]) });
    expect([await read('/'), readRecord(data).workerdPid]).toEqual(['second page', workerdPid]);

    await hosted.update({ ...built, bundle: built.bundle.replace('FIRST', 'SECOND') });
    expect(await read('/api/mirror')).toContain('SECOND');
  });

  test('goes back to the old bundle if the new one cannot start', async () => {
    await expect(hosted.update({ ...built, bundle: 'throw new Error("broken")' })).rejects.toThrow(
      'did not start',
    );
    expect(await read('/api/mirror')).toContain('FIRST');
  });
});

describe('the data folder', () => {
  test('keeps the key private and itself out of git', () => {
    expect(statSync(join(data, 'key')).mode & 0o777).toBe(0o600);
    expect(readFileSync(join(data, '.gitignore'), 'utf8')).toBe('*\n');
  });

  test('hides nothing from git in a folder that holds other things', async () => {
    const shared = tempFolder({ 'thesis.txt': 'Mine' });
    await host({ data: shared });
    expect(existsSync(join(shared, '.gitignore'))).toBe(false);
  });

  test.each(['server.js', 'deploy/notes.txt'])(
    'is not made where it would replace a user’s %s',
    async (path) => {
      const project = tempFolder({ [path]: 'Mine' });
      await expect(host({ data: project })).rejects.toThrow('Choose an empty folder with --data');
      expect([readdirSync(project).length, readFileSync(join(project, path), 'utf8')]).toEqual([1, 'Mine']);
    },
  );

  test('can still be exported after a start that failed', async () => {
    await hosted.stop();
    const broken = { ...built, bundle: 'throw new Error("broken")' };
    await expect(host({ built: broken })).rejects.toThrow('did not start');
    expect(await withStoredClasses(data, (access) => callApi(access, 'GET', '/api/published'))).toEqual({});
  });

  test('does not lead to a killed server’s port while an export has it', async () => {
    const record = readFileSync(join(data, 'server.json'));
    await hosted.stop();
    writeFileSync(join(data, 'server.json'), record);
    expect(await withStoredClasses(data, () => findRunningClass({ data }))).toBeUndefined();
  });

  test('gives the same links after a restart, unless a new key is asked for', async () => {
    await hosted.stop();
    const again = await host();
    expect(again.links).toEqual(hosted.links);
    await again.stop();
    expect((await host({ newKey: true })).key).not.toBe(hosted.key);
  });

  test('turns a second server away, and leaves the first one’s key alone', async () => {
    await expect(host({ newKey: true })).rejects.toThrow(
      `already running on the data in ${data}, at ${hosted.origin}`,
    );
    expect(await findRunningClass({ data })).toEqual({
      origin: hosted.origin,
      key: hosted.key,
      lecture: 'one',
    });
  });

  test('is given back when the port is taken', async () => {
    await hosted.stop();
    const other = await serveFiles(new Map());
    onTestFinished(other.close);
    const port = Number(new URL(other.origin).port);
    await expect(host({ port })).rejects.toThrow(`Port ${port} is already in use`);
    expect(await findRunningClass({ data })).toBeUndefined();
    expect((await host()).links).toEqual(hosted.links);
  });
});
