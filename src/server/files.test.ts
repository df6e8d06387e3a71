import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { serveFiles } from './preview.ts';

const site = await serveFiles(
  new Map(
    Object.entries({
      'index.html': 'Home',
      '404.html': 'No such page',
      'café & co/index.html': 'Café',
      '_lectern/page-1a2b.js': 'let a;',
      '_lectern/policy.json': JSON.stringify({ scripts: ["'sha256-abc'"], frames: ['own-ports'] }),
      'clip.mp4': Buffer.from('0123456789'),
      'census.csv': '1,2\n'.repeat(1_500_000),
      '.env': 'SECRET=1',
      'notes/.draft/one.txt': 'Secret',
    }),
  ),
  '/course/',
);
afterAll(site.close);

// Not fetch, which would tidy the path and undo the compression.
async function ask(path, headers = {}, method = 'GET') {
  const [response] = await once(request(site.origin, { path, headers, method }).end(), 'response');
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
}

test('a folder’s address gives its page, and gains a slash if it has none', async () => {
  expect((await ask('/course/?from=qr')).text).toBe('Home');
  expect((await ask('/course/caf%C3%A9%20%26%20co/')).text).toBe('Café');
  expect((await ask('/course/caf%C3%A9%20%26%20co?a=1')).headers.location).toBe(
    '/course/caf%C3%A9%20%26%20co/?a=1',
  );
  expect((await ask('/course')).headers.location).toBe('/course/');
});

test.each([
  '/course/missing',
  '/course/.env',
  '/course/%2Eenv',
  '/course/notes/.draft/one.txt',
  '/course/../package.json',
  '/course/%E0%A4%A',
  '/index.html',
])('%s gets the site’s 404 page', async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, text: 'No such page' });
});

test('text is compressed for those who ask', async () => {
  const { headers, bytes } = await ask('/course/', { 'Accept-Encoding': 'gzip, deflate' });
  expect(headers).toMatchObject({ 'content-encoding': 'gzip', 'content-type': 'text/html; charset=utf-8' });
  expect(gunzipSync(bytes).toString()).toBe('Home');
});

test('a very large text is not compressed, which would hold up the class', async () => {
  const { headers, bytes } = await ask('/course/census.csv', { 'Accept-Encoding': 'gzip' });
  expect([headers['content-encoding'], bytes.length]).toEqual([undefined, 6_000_000]);
});

test('hashed files are kept for ever, and pages are checked each time', async () => {
  expect((await ask('/course/_lectern/page-1a2b.js')).headers['cache-control']).toContain('immutable');
  expect((await ask('/course/_lectern/gone.js')).headers['cache-control']).toBe('no-cache');
  const { headers } = await ask('/course/');
  expect(headers['cache-control']).toBe('no-cache');
  expect((await ask('/course/', { 'If-None-Match': headers.etag })).status).toBe(304);
});

test('a video can be fetched in parts, and a senseless range harms nothing', async () => {
  expect(await ask('/course/clip.mp4', { Range: 'bytes=2-4' })).toMatchObject({ status: 206, text: '234' });
  expect((await ask('/course/clip.mp4', { Range: 'bytes=-3' })).text).toBe('789');
  expect((await ask('/course/clip.mp4', { Range: 'bytes=9-1' })).status).toBe(416);
  expect((await ask('/course/clip.mp4', { Range: 'nonsense' })).status).toBe(200);
});

test('the policy admits the listed scripts, and a Host header cannot add to it', async () => {
  const policy = async (Host) => (await ask('/course/', { Host })).headers['content-security-policy'];
  expect(await policy('hall.test:4300')).toContain("script-src 'self' 'wasm-unsafe-eval' 'sha256-abc';");
  expect(await policy('hall.test:4300')).toContain('http://hall.test:*');
  expect(await policy('x; script-src *')).not.toContain('script-src *');
});

test('files cannot be written to', async () => {
  expect((await ask('/course/', {}, 'PUT')).status).toBe(405);
});
