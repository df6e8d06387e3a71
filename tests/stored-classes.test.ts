import { cpSync, existsSync, globSync, readFileSync, rmSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, describe, expect, test } from 'vitest';
import { fingerprint } from '../src/fingerprint.ts';
import { repairData } from '../src/server/repair.ts';
import { directoryFile, writeFileRows } from '../src/server/room-files.ts';
import {
  joinAsPresenter,
  joinAsStudent,
  runLectern,
  SMALL_COURSE,
  startClass,
  tempFolder,
  vote,
  writeFiles,
} from './support/index.ts';

const exported = (data, ...args) => runLectern(['export', '--data', data, ...args]);
const reportOf = async (data, id) =>
  JSON.parse((await exported(data, '--class', id, '--format', 'json')).stdout);
const publishedIn = (data) => JSON.parse(readFileSync(join(data, 'published.json'), 'utf8'));

function copyOf(data, filter = () => true) {
  const copy = tempFolder();
  cpSync(data, copy, { recursive: true, filter });
  return copy;
}

describe('two classes, the first of them published', () => {
  let dir, stopped, killed, first, second;

  beforeAll(async () => {
    const hall = await startClass();
    const ids = [];
    for (const option of [0, 1]) {
      const { id, code } = await hall.api('POST', '/api/classes', { lecture: 'one' });
      await joinAsPresenter(hall, 'cache');
      await vote(await joinAsStudent({ ...hall, code }), 'first', option);
      ids.push(id);
      if (option === 1) break;
      await hall.api('PUT', `/api/classes/${id}/publication`, { items: [] });
      await hall.api('POST', `/api/classes/${id}/end`);
    }
    [first, second] = ids;
    await hall.restart();
    await vote(await joinAsStudent(hall), 'first', 1);
    await hall.kill();
    killed = copyOf(hall.data);
    await hall.restart();
    await hall.stop();
    [dir, stopped] = [hall.dir, hall.data];
  });

  test('a clean stop leaves whole files, which an export does not touch', async () => {
    expect(globSync('rooms/*/*-{wal,shm}', { cwd: stopped })).toEqual([]);
    const before = fingerprint([stopped]).hash;
    expect((await exported(stopped)).stdout).toContain('The search results,2');
    expect(fingerprint([stopped]).hash).toBe(before);
  });

  // Root may write anywhere, so the folder is mounted read-only, in a namespace of the command's own.
  test.runIf(process.platform === 'linux')('a read-only backup is exported', async () => {
    const script = 'mount --bind -o ro "$0" "$0" && exec "$@"';
    const program = ['unshare', '-rm', 'sh', '-c', script, killed, process.execPath, 'bin/lectern.js'];
    const { stdout, stderr } = await runLectern(['export', '--data', killed], { program });
    expect([stderr, stdout]).toEqual(['', expect.stringContaining('The search results,2')]);
  });

  test('a truncated class is named and set aside, and the other works', async () => {
    const data = copyOf(stopped);
    const { file } = repairData(data).classes.find(({ id }) => id === second);
    const whole = readFileSync(file);
    truncateSync(file, 5000);
    expect(await exported(data)).toMatchObject({
      exitCode: 1,
      stdout: '',
      stderr: expect.stringContaining(second),
    });
    expect((await reportOf(data, first)).joined).toBe(1);

    const hall = await startClass({ dir, data });
    expect(hall.log()).toContain(`The class ${second} (Caching`);
    expect(globSync('damaged/*/Room/*.sqlite', { cwd: data })).toHaveLength(1);
    expect((await exported(data, '--list')).stdout).toMatch(new RegExp(`${second}.*damaged`));
    await hall.stop();

    writeFiles('/', { [file]: whole });
    expect((await reportOf(data, second)).joined).toBe(2);
  });

  test('a directory that has fallen behind does not take away what was published', async () => {
    const data = copyOf(stopped);
    writeFileRows(directoryFile(data), new Map([['published/one', undefined]]));
    const later = new Date(Date.now() + 1000);
    utimesSync(join(data, 'published.json'), later, later);
    await (await startClass({ dir, data })).stop();
    expect(publishedIn(data)).toEqual(publishedIn(stopped));
  });

  test('a damaged copy of the server says how to get it back', async () => {
    const data = copyOf(stopped);
    truncateSync(join(data, 'server.js'), 5000);
    expect(await exported(data)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('"lectern start" once'),
    });
  });

  test('a truncated directory is made again from the classes, with what was published', async () => {
    const data = copyOf(stopped);
    truncateSync(directoryFile(data), 100);
    const hall = await startClass({ dir, data });
    expect(await hall.api('GET', '/api/classes')).toMatchObject([
      { id: second, joined: 2 },
      { id: first, published: true },
    ]);
    await hall.stop();
    expect(publishedIn(data)).toEqual(publishedIn(stopped));
  });

  test.each([/-wal$/, /-(wal|shm)$/])(
    'a killed server’s backup without %s does not pass for whole',
    async (left) => {
      const data = copyOf(killed, (path) => !left.test(path));
      expect(await exported(data)).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining('may be incomplete'),
      });
      expect((await exported(data, '--class', first)).exitCode).toBe(0);
    },
  );

  test('published results outlive the loss of every class', async () => {
    const data = copyOf(stopped);
    rmSync(join(data, 'rooms'), { recursive: true });
    await (await startClass({ dir, data })).stop();
    expect(publishedIn(data)).toEqual(publishedIn(stopped));
  });
});

test('a class that was killed keeps the results of a widget that is then deleted', async () => {
  const activity = `import { defineActivity } from 'lectern/activity'; import * as z from 'zod/mini';
    export default defineActivity({ settings: z.object({}), state: z.object({}), mine: z.int(),
      actions: { vote: { by: 'student', input: z.object({ option: z.int() }), apply: (_, { option }) => ({ mine: option }) } },
      views: { student: () => ({}), screen: () => ({}), presenter: () => ({}) },
      results: ({ people }) => [{ label: 'Hands', count: people.size }] });`;
  const files = {
    'demos/hands/activity.ts': activity,
    'demos/hands/Screen.tsx': 'export default () => <p />;',
  };
  const hall = await startClass({ files: { ...files, 'slides/one.mdx': '# Hands\n\n<Hands />' } });
  await vote(await joinAsStudent(hall), 'hands', 1);
  await hall.kill();
  rmSync(join(hall.dir, 'demos'), { recursive: true });
  writeFiles(hall.dir, SMALL_COURSE);
  await hall.restart();
  expect(await exported(hall.data)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Hands,1'),
  });
});

describe('a data folder in format 1', () => {
  const fixture = join(import.meta.dirname, 'fixtures/format-1');
  const reports = JSON.parse(readFileSync(join(fixture, 'reports.json'), 'utf8'));

  async function unpack(...options) {
    const data = tempFolder();
    await execa('tar', ['-xzf', join(fixture, 'data.tar.gz'), '-C', data, ...options]);
    return data;
  }

  /** The class that was under way ends by itself, once it has been idle for long enough. */
  async function expectWhole(data) {
    for (const { endedAt, results, ...rest } of reports) {
      const report = await reportOf(data, rest.id);
      expect(report).toMatchObject(rest);
      expect(new Set(report.results.map(({ score, ...result }) => result))).toEqual(new Set(results));
    }
  }

  test('is exported whole, and again once it has been opened by a course with none of its widgets', async () => {
    const data = await unpack();
    await expectWhole(data);
    const published = publishedIn(data);
    const hall = await startClass({
      files: { 'slides/all.mdx': '---\ndate: 2020-03-04\n---\n\n# Nothing left' },
      data,
    });
    expect((await hall.api('GET', '/api/published')).all).toEqual(published.all);
    await hall.stop();
    await expectWhole(data);
    expect([publishedIn(data), existsSync(join(data, 'damaged'))]).toEqual([published, false]);
  });

  test('says so if its -wal files were left out, and keeps what was published', async () => {
    const data = await unpack('--exclude=*-wal', '--exclude=*-shm');
    const published = publishedIn(data);
    expect(await exported(data)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('-wal files'),
    });
    await (await startClass({ data })).stop();
    expect(publishedIn(data)).toEqual(published);
  });
});
