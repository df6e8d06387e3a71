import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, expect, test, vi } from 'vitest';
import { findWrangler, NO_CALLS_HOME } from '../../src/server/wrangler.ts';
import { freePort } from '../fixtures/spike/project.ts';
import { onCleanUp, runLectern, tempFolder } from '../support/index.ts';

const VIDEO = randomBytes(3_500_000);
let origin, clip;

// What `deploy` would upload, in Wrangler's copy of Cloudflare's runtime and asset server.
beforeAll(async () => {
  const dir = tempFolder({
    'slides/one.mdx': '# One\n\n<video src="clip.mp4"></video>',
    'slides/clip.mp4': VIDEO,
    'public/talks/First.MOV': VIDEO,
  });
  const { exitCode, stderr } = await runLectern(['deploy', dir, '--dry-run']);
  expect(exitCode, stderr).toBe(0);

  const port = await freePort();
  const flags = [
    '--local',
    '--ip=127.0.0.1',
    `--port=${port}`,
    '--inspector-ip=127.0.0.1',
    `--inspector-port=${await freePort()}`,
  ];
  const wrangler = execa(
    process.execPath,
    [findWrangler(dir), 'dev', ...flags, '--var=PRESENTER_KEY:a-key'],
    {
      cwd: join(dir, '.lectern/deploy'),
      // The last keeps it from asking Cloudflare where this machine is.
      env: {
        ...NO_CALLS_HOME,
        HOME: tempFolder(),
        XDG_CONFIG_HOME: tempFolder(),
        CLOUDFLARE_CF_FETCH_ENABLED: 'false',
      },
      reject: false,
    },
  );
  onCleanUp(() => wrangler.kill() && wrangler);
  origin = `http://127.0.0.1:${port}`;
  const page = await vi.waitFor(async () => (await fetch(`${origin}/one/`)).text(), {
    timeout: 90_000,
    interval: 200,
  });
  [clip] = /\/_lectern\/media\/\w+\.mp4/.exec(page);
});

const ask = (headers, path = clip) => fetch(origin + path, { headers });
const holds = async (response, bytes) => bytes.equals(Buffer.from(await response.arrayBuffer()));

test.each([
  ['0-1', 0, 1],
  ['1048570-2100000', 1_048_570, 2_100_000],
  ['3000000-', 3_000_000, 3_499_999],
  ['-10', 3_499_990, 3_499_999],
  ['0-9999999', 0, 3_499_999],
])('a video gives the bytes %s', async (range, start, end) => {
  for (const path of [clip, '/talks/First.MOV']) {
    const response = await ask({ Range: `bytes=${range}` }, path);
    expect(response.status).toBe(206);
    expect(response.headers.get('Content-Range')).toBe(`bytes ${start}-${end}/3500000`);
    expect(response.headers.get('Content-Length')).toBe(String(end + 1 - start));
    expect(await holds(response, VIDEO.subarray(start, end + 1))).toBe(true);
  }
});

test('it keeps its headers, and comes whole if no range of this version is asked for', async () => {
  const whole = await ask({});
  const { etag, ...headers } = Object.fromEntries(whole.headers);
  expect(headers).toMatchObject({
    'accept-ranges': 'bytes',
    'content-type': 'video/mp4',
    'x-content-type-options': 'nosniff',
  });
  expect(headers['cache-control']).toContain('immutable');
  expect(await holds(whole, VIDEO)).toBe(true);
  expect((await ask({ Range: 'bytes=0-1', 'If-Range': etag })).status).toBe(206);
  expect(await holds(await ask({ Range: 'bytes=0-1', 'If-Range': '"older"' }), VIDEO)).toBe(true);
  expect((await ask({ 'If-None-Match': etag })).status).toBe(304);
});

test('a range past the end, and a video that is not there, are refused', async () => {
  expect((await ask({ Range: 'bytes=3500000-' })).status).toBe(416);
  expect((await ask({ Range: 'bytes=0-1' }, '/gone.mp4')).status).toBe(404);
});
