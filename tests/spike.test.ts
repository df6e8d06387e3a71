import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { RECORDED } from '../demos/lib/spike-run/recorded.ts';
import { freePort, git, isolated, isRunning, smallProject } from './fixtures/spike/project.ts';
import { goToSlide } from './support/deck.ts';
import {
  axeViolations,
  openPage,
  openPhone,
  openProjector,
  runLectern,
  scrollsSideways,
  spawnLectern,
  startClass,
  tempFolder,
  week9Widgets,
} from './support/index.ts';

const LECTURE = `---
title: Spikes
---

## Ideas

<OpenFloor />

---

## Spike

<Spike from="ideas" />

---

## Keep

<Keep />
`;

const SLOWLY = { timeout: 40_000 };

let hall, deck, phone;

beforeAll(async () => {
  hall = await startClass({ files: { ...week9Widgets(), 'slides/one.mdx': LECTURE } });
  deck = await openProjector(hall.links.present);
  phone = await openPhone(hall.links.join);
});

const goTo = (slide) => goToSlide(deck, slide);
const onDeck = (text) => deck.getByText(text).filter({ visible: true }).first().waitFor(SLOWLY);

/** Starts the command, and keeps all that it prints. */
async function spike(args, options = {}) {
  const all = ['spike', '--port', String(await freePort()), ...args];
  const child = spawnLectern(all, { cwd: tempFolder(), env: isolated(), ...options });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  const says = async (pattern) => {
    await expect.poll(() => printed, SLOWLY).toMatch(pattern);
    return pattern.exec(printed);
  };
  return { child, says, printed: () => printed };
}

test('with no spike, the class votes on the recorded run', async () => {
  await goTo('keep');
  await phone.getByRole('radio', { name: 'Polling', exact: true }).click();
  await phone.getByText('Vote saved').waitFor();
  await onDeck('Polling: 1 vote');
  await onDeck('Recorded run');
  await deck.getByRole('button', { name: 'Close vote' }).click();
  await phone.getByText('Voting has closed').waitFor();
  await deck.getByRole('button', { name: 'Reopen vote' }).click();
  await phone.getByText('Voting has closed').waitFor({ state: 'hidden' });
  expect(await axeViolations(deck, '.keep')).toEqual([]);
  expect(await axeViolations(phone)).toEqual([]);
  expect(await scrollsSideways(phone)).toBe(false);
});

test('the starter: two branches, two live apps, a vote, and an unchanged main', async () => {
  await goTo('spike');
  const { child, says, printed } = await spike(['--starter', '--yes', '--data', hall.data]);
  await onDeck('Scripted agents, on the prepared task');
  await says(/Nothing has been merged/);

  const addresses = printed().match(/http:\/\/127\.0\.0\.1:\d+\//g);
  expect(addresses).toHaveLength(2);
  for (const address of addresses) {
    const [writer, reader] = [await openPage(address), await openPage(address)];
    await writer.getByRole('textbox').fill('<b>Hello</b>');
    await writer.getByRole('button', { name: 'Post' }).click();
    await reader.getByText('<b>Hello</b>').waitFor();
    await Promise.all([writer.close(), reader.close()]);
  }

  await goTo('keep');
  await onDeck('Polling: 0 votes');
  const box = deck.frameLocator('[title="SSE, tab 1"]').getByRole('textbox');
  for (const tab of [1, 2])
    await deck.frameLocator(`[title="SSE, tab ${tab}"]`).getByText('<b>Hello</b>').waitFor();
  await box.click();
  await deck.keyboard.type('Both boxes.\n');
  await deck.frameLocator('[title="SSE, tab 2"]').getByText('Both boxes.').waitFor();

  await phone.getByRole('radio', { name: 'SSE', exact: true }).click();
  await onDeck('SSE: 1 vote');
  // The keyboard is still in the app's text box.
  await deck.keyboard.press('PageDown');
  await onDeck('news arrives at once');
  await deck.keyboard.press('PageDown');
  await onDeck('new EventSource');
  await deck.keyboard.press('PageDown');
  await deck.keyboard.press('PageDown');
  await onDeck('git merge spike/sse');

  const [, repository] = await says(/The class keeps SSE\. To merge it:\n {2}git -C (\S+) merge spike\/sse/);
  child.kill('SIGINT');
  expect((await child).exitCode).toBe(0);
  for (const address of addresses) await expect(fetch(address)).rejects.toThrow();
  expect(git(repository, 'rev-list', '--count', 'main')).toBe('1');
  expect(git(repository, 'status', '--porcelain', '--branch')).toBe('## main');
  // This also fails when the starter has changed and scripts/record-spike.ts has not been run since.
  for (const { branch, diff } of RECORDED.sides) {
    expect(git(repository, 'diff', '--unified=1', 'main', branch)).toBe(diff.patch);
  }
});

test('the class’s pick runs only once confirmed, and the slides catch up with a room that was away', async () => {
  const task = 'Show $(date) and <b>who</b> is typing';
  await goTo('ideas');
  await phone.getByRole('tabpanel').getByRole('textbox').fill(task);
  await phone.keyboard.press('Enter');
  await onDeck(task);
  await deck.keyboard.press('PageDown');
  await onDeck('Picked');

  const dir = smallProject();
  const agent = 'cat > brief.txt; grep -q "^Approach: Robust" brief.txt || { echo "Out of credit"; exit 1; }';
  const args = ['--repo', dir, '--agent', agent, '--start', 'node server.cjs', '--data', hall.data, '--yes'];
  const refused = await runLectern(['spike', ...args], { env: isolated(), input: 'y\n' });
  expect(refused).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('nothing was run') });
  expect(git(dir, 'branch', '--list', 'spike/*')).toBe('');

  const { child, says, printed } = await spike(args, { input: undefined });
  const [, number] = await says(/type (\d+) to go ahead/);
  expect(printed()).toContain(task);
  await hall.stop();
  child.stdin.write(`${number}\n`);
  await says(/Nothing has been merged/);
  expect(git(dir, 'show', 'spike/robust:brief.txt')).toContain(task);

  await hall.restart();
  await phone.getByRole('tab', { name: 'Now' }).waitFor();
  await goTo('spike');
  await onDeck('Out of credit');
  await onDeck(task);
  await goTo('keep');
  await phone.getByRole('radio', { name: 'Robust' }).waitFor();
  await deck.frameLocator('[title="Robust, tab 1"]').getByText('"pid"').click();
  // This app sends no HTML, so it has no script to pass keys up, and the deck takes the keyboard back.
  await expect.poll(() => deck.evaluate(() => document.activeElement.className)).toBe('keep');
  child.kill('SIGINT');
  await child;
});

test('a killed command leaves no app behind, and the next run and a clean-up work', async () => {
  const [dir, env] = [smallProject(), isolated()];
  const args = ['Add a file', '--agent', 'touch new.txt', '--start', 'node server.cjs', '--yes'];
  const first = await spike(args, { cwd: dir, env });
  const [address] = await first.says(/http:\S+/);
  const { pid } = await (await fetch(address)).json();
  first.child.kill('SIGKILL');
  await first.child;
  await expect.poll(() => isRunning(pid)).toBe(false);

  const { exitCode, stdout } = await (await spike([...args, '--json'], { cwd: dir, env })).child;
  const sides = JSON.parse(stdout);
  expect(exitCode).toBe(0);
  expect(sides).toMatchObject([
    { branch: 'spike/minimal-2', ok: true, port: expect.any(Number) },
    { branch: 'spike/robust-2', ok: true },
  ]);
  expect(readFileSync(join(sides[0].worktree, 'new.txt'), 'utf8')).toBe('');

  const cleaned = await runLectern(['spike', '--clean'], { cwd: dir, env });
  expect(cleaned.stdout.match(/Removed/g)).toHaveLength(4);
  expect(existsSync(sides[0].worktree)).toBe(false);
  expect(git(dir, 'branch', '--list', 'spike/*').split('\n')).toHaveLength(4);
});

test('a killed command leaves no agent behind, and a clean-up names and keeps its work', async () => {
  const [dir, env] = [smallProject(), isolated()];
  const agent = 'echo precious > work.txt; setsid sleep 60 & echo "pids $$ $!"; wait';
  const args = ['Add a file', '--agent', agent, '--start', 'node server.cjs', '--yes'];
  const { child, says } = await spike(args, { cwd: dir, env });
  const [, ...pids] = await says(/│ pids (\d+) (\d+)[^]*│ pids (\d+) (\d+)/);
  expect(pids.filter(isRunning)).toHaveLength(4);
  child.kill('SIGKILL');
  await child;
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);

  const { exitCode, stderr } = await runLectern(['spike', '--clean'], { cwd: dir, env });
  const kept = [...stderr.matchAll(/Kept (.*)\. It has uncommitted work: work.txt/g)];
  expect(exitCode).toBe(1);
  expect(kept.map(([, worktree]) => readFileSync(join(worktree, 'work.txt'), 'utf8'))).toEqual([
    'precious\n',
    'precious\n',
  ]);
});
