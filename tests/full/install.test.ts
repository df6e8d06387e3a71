import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { build } from 'esbuild';
import { execa } from 'execa';
import { beforeAll, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import { fingerprint } from '../../src/fingerprint.ts';
import { isLocked } from '../../src/server/lock.ts';
import { serve } from '../fixtures/agents/lab.ts';
import { freePort, isolated } from '../fixtures/spike/project.ts';
import { goToSlide } from '../support/deck.ts';
import { openPhone, openProjector, runLectern, startClass, tempFolder } from '../support/index.ts';
import { followWidgetTutorial } from '../support/tutorial.ts';

// What a user's shell has: neither the Node that Lectern fetched nor the checkout's tools.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !/node_modules|lectern[\\/]node-\d+/.test(folder))
  .join(delimiter);
const env = { PATH, NODE_ENV: undefined, npm_command: undefined, npm_config_local_prefix: undefined };
const shell = (cwd) => execa({ cwd, env });
const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];

let repository;

/** A repository of the checkout as it stands, whatever has been committed. */
beforeAll(async () => {
  repository = tempFolder();
  const git = execa({ cwd: repository, env: { GIT_DIR: join(repository, '.git') } });
  await git`git init --quiet`;
  await git`git --work-tree ${PACKAGE_ROOT} add --all`;
  await git`git -c user.name=Test -c user.email=test@example.com commit --quiet --message Snapshot`;
});

async function clone() {
  const dir = tempFolder();
  await shell(dir)`git clone --quiet ${repository} .`;
  return dir;
}

async function installFrom(source) {
  const dir = tempFolder({ 'package.json': JSON.stringify({ private: true, type: 'module' }) });
  await shell(dir)`npm install ${QUICKLY} ${source}`;
  return dir;
}

const installedIn = (dir) => ({ cwd: dir, env, program: [join(dir, 'node_modules/.bin/lectern')] });

async function teachWith(dir) {
  const installed = () => fingerprint([join(dir, 'node_modules')], /^$/).hash;
  const before = installed();
  const options = installedIn(dir);
  const course = join(dir, 'Cours d’été');
  async function lectern(...args) {
    const { exitCode, stdout, stderr } = await runLectern(args, options);
    expect(exitCode, stdout + stderr).toBe(0);
    return stdout;
  }

  await lectern('init', course);
  await lectern('check', course);

  const hall = await startClass({ ...options, dir: course, data: join(course, '.lectern') });
  const { slides } = await hall.api('GET', `/api/lectures/${hall.lecture}`);
  const deck = await openProjector(hall.links.present);
  const phone = await openPhone(hall.links.join);
  const { id } = slides.find(({ widgets }) => widgets.some(({ kind }) => kind === 'vote'));
  await phone.getByRole('tab', { name: 'Now' }).waitFor();
  await goToSlide(deck, id);
  await phone.getByRole('radio').first().click();
  await phone.getByText('Vote saved').waitFor();
  await deck.getByText(/: 1 vote$/).waitFor({ state: 'attached' });
  expect([...deck.problems, ...phone.problems]).toEqual([]);
  await Promise.all([deck.close(), phone.close()]);

  // On an old Node this kills only the launcher, and the real server has to follow it.
  const { links } = hall;
  await hall.kill();
  await hall.restart();
  expect(hall.links).toEqual(links);
  expect((await hall.stop()).exitCode).toBe(0);
  expect(await lectern('export', course)).toMatch(/,result,.*,1,$/m);

  await lectern('build', course, '--out', 'site');
  expect(existsSync(join(dir, 'site', hall.lecture, 'slides/index.html'))).toBe(true);
  await lectern('pdf', course, '--out', 'slides.pdf');
  expect(readFileSync(join(dir, 'slides.pdf'), 'latin1')).toMatch(/^%PDF/);
  await followWidgetTutorial(options);
  expect(installed()).toBe(before);
}

async function runAgentCommands(dir) {
  const options = { ...installedIn(dir), env: { ...env, ...isolated() } };
  const run = await runLectern(['agents', 'run', '--scenario', 'workers'], options);
  expect(run.exitCode, run.stderr).toBe(0);

  const port = String(await freePort());
  const spike = await runLectern(['spike', '--starter', '--yes', '--json', '--port', port], options);
  expect(spike.exitCode, spike.stderr).toBe(0);
}

async function useAgentsAsLibrary(dir) {
  copyFileSync(join(PACKAGE_ROOT, 'tests/fixtures/agents/library-user.ts'), join(dir, 'user.ts'));
  const tools = join(PACKAGE_ROOT, 'node_modules');
  const strictly = ['--noEmit', '--strict', '--module', 'nodenext', '--types', 'node'];
  const node = execa({ cwd: dir });
  await node`${process.execPath} ${tools}/typescript/bin/tsc ${strictly} --typeRoots ${tools}/@types user.ts`;

  const origin = await serve((_request, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end('<p>A page</p>');
  });
  const commands = [
    'echo "a: 1" | yq .a',
    'tar -czf /tmp/a.tgz user.ts && tar -tzf /tmp/a.tgz',
    'sqlite3 :memory: "select 1"',
  ];
  const { stdout } = await node`${process.execPath} user.ts ${origin} ${commands}`;
  expect(JSON.parse(stdout)).toEqual(['A page', '1', 'user.ts', expect.stringContaining('code 127')]);

  // A site's own bundler must find a copy that needs nothing of Node.
  const stdin = { contents: 'export * from "lectern/agents";', resolveDir: dir };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
  expect(outputFiles[0].text).toContain('scripted-');
}

test('a fresh clone starts with one command, and its tarball teaches a course elsewhere', async () => {
  const checkout = await clone();
  const hall = await startClass({
    dir: '.',
    cwd: checkout,
    env,
    program: ['npm', 'run', '-s', 'lectern', '--'],
  });
  expect((await fetch(`${hall.origin}/week-9/slides/`)).status).toBe(200);
  process.kill(hall.record().pid);
  await expect.poll(() => isLocked(hall.data)).toBe(false);

  await shell(checkout)`npm pack`;
  const tarball = readdirSync(checkout).find((name) => name.endsWith('.tgz'));
  const dir = await installFrom(join(checkout, tarball));
  const { stdout: size } = await shell(dir)`du -sm node_modules`;
  expect(parseInt(size)).toBeLessThan(450);
  expect(existsSync(join(dir, 'node_modules/lectern/lib/types/src/room/index.d.ts'))).toBe(true);
  await teachWith(dir);
  await runAgentCommands(dir);
  await useAgentsAsLibrary(dir);

  const noCourse = tempFolder({ 'talk.md': '# Talk' });
  const week9 = await startClass({ ...installedIn(dir), dir: noCourse, data: join(noCourse, '.lectern') });
  expect([week9.lecture, readdirSync(noCourse)]).toEqual(['week-9', ['.lectern', 'talk.md']]);
  expect(week9.log()).toMatch(/holds no course.*To present talk\.md, move it/s);
  const deck = await openProjector(week9.links.present);
  const { slides } = await week9.api('GET', '/api/lectures/week-9');
  const { id } = slides.find(({ widgets }) => widgets.some(({ kind }) => kind === 'agent-tree'));
  await goToSlide(deck, id);
  await deck.getByText('researcher').filter({ visible: true }).first().waitFor();
  await deck.keyboard.press('PageDown');
  await deck
    .getByText(/^It is a race.*second row\.$/)
    .filter({ visible: true })
    .first()
    .waitFor();
  expect(deck.problems).toEqual([]);
  await deck.close();
  await week9.stop();
});

test('a git URL teaches a course too', async () => {
  const dir = await installFrom(`git+file://${repository}`);
  await teachWith(dir);
  await useAgentsAsLibrary(dir);
});
