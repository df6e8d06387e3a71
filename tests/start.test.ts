import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { findRunningClass } from '../src/server/index.ts';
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

describe('a class', () => {
  let hall;
  const page = async (path) => (await fetch(hall.origin + path)).text();
  const exported = (...args) => runLectern(['export', hall.dir, '--data', hall.data, ...args]);
  const builds = () => hall.log().match(/Building the course/g).length;

  beforeAll(async () => {
    hall = await startClass();
    await joinAsPresenter(hall, 'cache');
    expect(await vote(await joinAsStudent(hall), 'first', 1)).toEqual({ ok: true });
  });

  test('has links that lead to pages, each under a content security policy', async () => {
    expect(Object.keys(hall.links)).toEqual(['site', 'present', 'console', 'screen', 'join', 'assistant']);
    for (const link of Object.values(hall.links)) {
      const { status, headers } = await fetch(hall.origin + new URL(link).pathname);
      expect([status, headers.get('content-security-policy')]).toEqual([
        200,
        expect.stringContaining("default-src 'self'"),
      ]);
    }
  });

  test('serves neither its sources nor its data', async () => {
    const secrets = [
      'slides/one.mdx',
      ...readdirSync(hall.data).flatMap((name) => [name, `.lectern/${name}`]),
    ];
    for (const path of secrets) expect((await fetch(`${hall.origin}/${path}`)).status, path).toBe(404);
  });

  test('is exported while it runs', async () => {
    const { results } = JSON.parse((await exported('--format', 'json')).stdout);
    expect(results.find(({ activity }) => activity === 'first').rows).toMatchObject([
      { count: 0 },
      { count: 1 },
    ]);
    expect((await exported('--url', hall.origin)).stdout).toContain('The search results,1');
  });

  test('is exported after a kill -9, and then resumes with the same links and no new build', async () => {
    const { links } = hall;
    const { stdout } = await hall.kill();
    expect(stdout.split('\n')).toHaveLength(1);
    expect(await findRunningClass(hall)).toBeUndefined();
    expect((await exported()).stdout).toContain('The search results,1');

    await hall.restart();
    expect([hall.links, builds()]).toEqual([links, 1]);
    const presenter = await joinAsPresenter(hall);
    await expect.poll(() => presenter.activity('first').value?.view.total).toBe(1);
  });

  test('is built again when the course gains a file', async () => {
    writeFiles(hall.dir, { 'public/handout.txt': 'Read me' });
    await hall.restart();
    expect([await page('/handout.txt'), builds()]).toEqual(['Read me', 2]);
  });

  test('stops cleanly, having kept its key out of the log', async () => {
    expect((await hall.stop()).exitCode).toBe(0);
    expect(existsSync(join(hall.data, 'server.json'))).toBe(false);
    expect(hall.log()).not.toContain(hall.key);
  });

  test.each([
    [['start', '--lecture', 'two'], 'Choose from: one.'],
    [['start', '--port', '70000'], 'Give a whole number from 0 to 65535.'],
    [['start', '--public-url', 'example.edu'], 'Write it like https://'],
    [['export', '--class', 'nothing'], 'lectern export --list'],
  ])('answers %j with a remedy and no stack trace', async ([command, ...flags], remedy) => {
    const loopback = command === 'start' ? ['--host', '127.0.0.1'] : [];
    const { exitCode, stdout, stderr } = await runLectern([
      command,
      hall.dir,
      '--data',
      hall.data,
      ...loopback,
      ...flags,
    ]);
    expect([exitCode, stdout]).toEqual([1, '']);
    expect(stderr).toContain(remedy);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test('an export where no class was held says so, and leaves nothing behind', async () => {
  const dir = tempFolder(SMALL_COURSE);
  expect(await runLectern(['export', dir])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('No class'),
  });
  expect(readdirSync(dir)).toEqual(['slides']);
});

test('a rehearsal’s students vote, post and come to the next class, and nothing of it is kept', async () => {
  const hall = await startClass({ command: 'rehearse', args: ['--students', '60'] });
  const presenter = await joinAsPresenter(hall, 'cache');
  expect(presenter.classInfo.value.rehearsal).toBe(true);
  expect(await hall.api('GET', '/api/classes')).toMatchObject([{ rehearsal: true }]);
  expect(await findRunningClass(hall)).toMatchObject({ origin: hall.origin });

  const patiently = { timeout: 45_000 };
  await expect.poll(() => presenter.presence.value.count, patiently).toBe(60);
  await expect.poll(() => presenter.activity('first').value?.view.total, patiently).toBe(60);
  await expect
    .poll(() => presenter.desk.value.recent.some(({ activity }) => activity === 'board'), patiently)
    .toBe(true);

  await hall.api('POST', `/api/classes/${presenter.classInfo.value.id}/end`);
  await hall.api('POST', '/api/classes', { lecture: hall.lecture });
  const second = await joinAsPresenter(hall);
  expect(second.classInfo.value.id).not.toBe(presenter.classInfo.value.id);
  await expect.poll(() => second.presence.value.count, patiently).toBe(60);

  await hall.stop();
  expect(readdirSync(hall.data).sort()).toEqual(['.gitignore', 'build.cache']);
});

test('a fault in the front is logged, and the class goes on', async () => {
  const fault = join(
    tempFolder({ 'fault.cjs': "process.on('SIGUSR2', () => { throw new Error('Oh') })" }),
    'fault.cjs',
  );
  const hall = await startClass({ env: { NODE_OPTIONS: `--require "${fault}"` } });
  process.kill(hall.record().pid, 'SIGUSR2');
  await expect.poll(hall.log).toContain('the class goes on');
  expect(await hall.api('GET', '/api/classes')).toHaveLength(1);
});

test('a mistake in a lecture stops the start, with its file and line', async () => {
  const dir = tempFolder({ 'slides/one.mdx': '# One\n\n<Nonesuch />\n' });
  const { exitCode, stdout, stderr } = await runLectern(['start', dir, '--host', '127.0.0.1', '--json']);
  expect([exitCode, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^slides\/one\.mdx:3: .*Nonesuch/m);
  expect(stderr).not.toMatch(/^\s+at /m);
});
