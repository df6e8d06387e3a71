import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import { fingerprint } from '../../src/fingerprint.ts';
import { isLocked } from '../../src/server/lock.ts';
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

async function installFrom(source, ...flags) {
  // Two optional compressors, which Lectern never uses, would otherwise be downloaded and compiled.
  const { allowScripts } = manifest;
  const dir = tempFolder({ 'package.json': JSON.stringify({ private: true, allowScripts }) });
  await shell(dir)`npm install ${QUICKLY} ${flags} ${source}`;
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
  await deck.evaluate((slide) => (location.hash = `#/${slide}`), id);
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
  const dir = await installFrom(join(checkout, tarball), '--ignore-scripts');
  expect(existsSync(join(dir, 'node_modules/lectern/lib/types/src/room/index.d.ts'))).toBe(true);
  await teachWith(dir);

  const noCourse = tempFolder({ 'talk.md': '# Talk' });
  const week9 = await startClass({ ...installedIn(dir), dir: noCourse, data: join(noCourse, '.lectern') });
  expect([week9.lecture, readdirSync(noCourse)]).toEqual(['week-9', ['.lectern', 'talk.md']]);
  expect(week9.log()).toMatch(/holds no course.*To present talk\.md, move it/s);
  await week9.stop();
});

test('a git URL teaches a course too', async () => {
  await teachWith(await installFrom(`git+file://${repository}`));
});
