import { randomBytes } from 'node:crypto';
import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { runLectern, startClass, tempFolder } from './support/index.ts';

const VIDEO = randomBytes(6_000_000);
const FILES = {
  'slides/one.mdx': '# One\n\n<video src="clip.mp4"></video>',
  'slides/clip.mp4': VIDEO,
  'public/other.m4v': VIDEO,
};

let hall, clip;
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

beforeAll(async () => {
  hall = await startClass({ files: FILES });
  [clip] = /\/_lectern\/media\/\w+\.mp4/.exec(await (await fetch(`${hall.origin}/one/`)).text());
});

test('a video is served from the course, whole or in part, and is in no cache', async () => {
  for (const url of [hall.origin + clip, `${hall.origin}/other.m4v`]) {
    expect(VIDEO.equals(await bytesOf(await fetch(url)))).toBe(true);
    const part = await fetch(url, { headers: { Range: 'bytes=5000000-5000009' } });
    expect([part.status, part.headers.get('Content-Type')]).toEqual([206, 'video/mp4']);
    expect(await bytesOf(part)).toEqual(VIDEO.subarray(5_000_000, 5_000_010));
    expect((await fetch(url, { method: 'HEAD' })).headers.get('Content-Length')).toBe('6000000');
    await (await fetch(url)).body.cancel();
  }
  expect(statSync(join(hall.data, 'build.cache')).size).toBeLessThan(VIDEO.length);
});

test('a build copies it once, and again when it has changed', async () => {
  const out = tempFolder();
  const build = () => runLectern(['build', hall.dir, '--out', out]);
  await build();
  const { ctimeMs } = statSync(join(out, clip));
  writeFileSync(join(hall.dir, 'public/other.m4v'), VIDEO.toReversed());
  await build();
  expect(statSync(join(out, clip)).ctimeMs).toBe(ctimeMs);
  expect(VIDEO.equals(readFileSync(join(out, clip)))).toBe(true);
  expect(readFileSync(join(out, 'other.m4v')).equals(VIDEO.toReversed())).toBe(true);
});

test('a file that is no longer what was built is not served', async () => {
  writeFileSync(join(hall.dir, 'slides/clip.mp4'), 'Something else');
  expect((await fetch(hall.origin + clip)).status).toBe(404);
});

test('deploy names a file that Cloudflare would refuse', async () => {
  const dir = tempFolder(FILES);
  truncateSync(join(dir, 'slides/clip.mp4'), 27_000_000);
  const { exitCode, stderr } = await runLectern(['deploy', dir, '--dry-run']);
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/no file over 25 MiB: .*clip\.mp4 \(27 MB\)/);
});
