import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fakeProvider } from './fixtures/agents/provider.ts';
import { inTerminal } from './fixtures/agents/terminal.ts';
import { git, isRunning, smallProject } from './fixtures/spike/project.ts';
import { runLectern, spawnLectern, tempFolder } from './support/index.ts';

const KEY = 'sk-test-0123456789abcdef';
const REVIEWER =
  '---\nname: reviewer\ndescription: Use when: reviewing\ntools: Read, Telepathy\n---\nFind faults.';

/** The command, as a user with a home of their own and no keys but these. */
function user(keys = {}, files = {}) {
  const [home, cwd] = [tempFolder(), tempFolder(files)];
  const none = { ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: '', OPENAI_API_KEY: '', OPENAI_BASE_URL: '' };
  const env = { ...none, HOME: home, XDG_STATE_HOME: home, TMPDIR: home, ...keys };
  return { home, cwd, env, agents: (...args) => runLectern(['agents', ...args], { cwd, env }) };
}

test('check says what each file grants, and fails on one that does not load', async () => {
  const { agents } = user(
    {},
    { 'good/reviewer.md': REVIEWER, 'bad.md': '---\nname: x\ndescription: y\nmaxTurns: many\n---' },
  );
  const [good, bad] = await Promise.all([agents('check', 'good'), agents('check', '.')]);
  expect(good).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/reviewer: read;[^]*Telepathy/) });
  expect(bad).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('bad.md:4: error: "maxTurns"') });
});

test('a run reports the tools that the chosen agent’s file asks for in vain', async () => {
  const { origin } = await fakeProvider([{ say: ['No faults.'] }]);
  const keys = { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: origin };
  const { agents } = user(keys, { '.claude/agents/reviewer.md': REVIEWER });
  expect(await agents('run', '--agent', 'reviewer', 'Review')).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining('no tool "Telepathy"'),
  });
});

test('with no key a scenario plays and says that it is scripted, and any other task is declined', async () => {
  const { agents } = user();
  const [played, declined] = await Promise.all([
    agents('run', '--scenario', 'workers'),
    agents('run', 'Write a poem'),
  ]);
  expect(played.exitCode).toBe(0);
  expect(played.stdout).toMatch(/^scripted model[^]*│ │ ┌ scout done[^]*on the branch agent\/worker/);
  expect(declined).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringContaining('no script for this task'),
  });
});

test('a background run outlives its command, and is steered and read from others', async () => {
  const { origin, requests } = await fakeProvider([
    { calls: [{ tool: 'shell', input: { command: 'echo made > proof', outside: true } }] },
    { say: [`Done. \u001b[2J${KEY}`] },
    { say: ['Thinking'], cut: 'hang' },
  ]);
  const { agents, cwd, home } = user({ ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: origin });
  const listed = async () => JSON.parse((await agents('list', '--json')).stdout)[0];
  onTestFinished(() => agents('stop', '1').then(() => undefined));

  expect(JSON.parse((await agents('run', '--background', '--json', 'Make proof')).stdout).id).toBe('1');
  await expect
    .poll(async () => (await agents('list')).stdout)
    .toContain('r1 approval: shell echo made > proof');
  expect(existsSync(join(cwd, 'proof'))).toBe(false);
  await agents('decide', '1', 'r1', 'allow');
  await expect.poll(listed).toMatchObject({ alive: true, agents: [{ status: 'done' }] });
  expect(readFileSync(join(cwd, 'proof'), 'utf8')).toBe('made\n');

  await agents('message', '1/main', 'And again');
  await expect.poll(() => JSON.stringify(requests[2]?.body.messages)).toMatch(/Make proof.*And again/);
  await agents('interrupt', '1');
  await expect.poll(listed).toMatchObject({ agents: [{ status: 'interrupted' }] });
  await agents('stop', '1');
  const folder = join(home, 'lectern/agents/1');
  await expect.poll(() => readdirSync(folder)).toEqual(['events.jsonl']);

  expect((await agents('transcript', '1')).stdout).toContain('main says: Done. �[2J[secret]');
  expect(readFileSync(join(folder, 'events.jsonl'), 'utf8')).not.toContain(KEY);
});

test('a run whose pipe or window is closed ends in good order, and leaves no worktree', async () => {
  const { home, cwd, env } = user();
  const args = ['agents', 'run', '--scenario', 'workers'];
  const piped = spawnLectern([...args, '--json'], { cwd, env });
  piped.stdout.on('data', (text) => String(text).includes('"name":"scout"') && piped.stdout.destroy());
  expect((await piped).stderr).not.toContain('EPIPE');

  const terminal = inTerminal(args, { cwd, env });
  await terminal.shows(/┌.*scout/);
  terminal.child.kill('SIGKILL');
  const left = () =>
    readdirSync(home, { recursive: true }).filter((name) => /^lectern\/worktrees\/|control.json/.test(name));
  await expect.poll(left).toEqual([]);
});

/** A user in a git repository, whose model runs this one real command and then finishes. */
async function userWhoseAgentRuns(command) {
  const { origin } = await fakeProvider([
    { calls: [{ tool: 'shell', input: { command, outside: true } }] },
    { say: ['Done.'] },
  ]);
  const repository = smallProject({ '.gitignore': '*.log\n' });
  const { agents, env, home } = user({ ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: origin });
  const args = ['run', '--worktree', '--access', 'full', '--cwd', repository, 'Work'];
  return { agents, home, start: () => spawnLectern(['agents', ...args], { env }) };
}

test('a killed run takes its command with it, and what that started in another process group', async () => {
  const pidFile = join(tempFolder(), 'pids');
  const { start } = await userWhoseAgentRuns(
    `trap "" TERM; sleep 60 & first=$!; setsid sleep 60 & echo $$ $first $! > ${pidFile}; wait`,
  );
  const run = start();
  const pids = () => readFileSync(pidFile, 'utf8').trim().split(' ');
  await expect.poll(() => pids().map(isRunning)).toEqual([true, true, true]);
  run.kill('SIGKILL');
  await expect.poll(() => pids().map(isRunning)).toEqual([false, false, false]);
});

test('the uncommitted work of a killed run is named until the user removes it', async () => {
  const started = join(tempFolder(), 'started');
  const { agents, home, start } = await userWhoseAgentRuns(
    `echo precious > work.txt; pwd > ${started}; sleep 60`,
  );
  const run = start();
  await expect.poll(() => readFileSync(started, 'utf8')).toMatch(/\n$/);
  const worktree = readFileSync(started, 'utf8').trim();
  expect((await agents('list')).stdout).not.toContain('left a worktree');
  run.kill('SIGKILL');
  await run;

  const named = `${worktree}\n  It is on the branch agent/main. It has uncommitted work: work.txt`;
  expect((await agents('show', '1')).stdout).toContain(named);
  expect(JSON.parse((await agents('list', '--json')).stdout)).toMatchObject([{ agents: [{ worktree }] }]);
  expect((await start()).exitCode).toBe(0);
  rmSync(join(home, 'lectern/agents/1'), { recursive: true });
  expect((await agents('list')).stdout).toContain(named);
  expect(readFileSync(join(worktree, 'work.txt'), 'utf8')).toBe('precious\n');

  git(worktree, 'worktree', 'remove', '--force', '.');
  expect((await agents('list')).stdout).not.toContain('left a worktree');
});

test('a file that git ignores outlives the run, which says where it is', async () => {
  const { agents, start } = await userWhoseAgentRuns('echo precious > notes.log');
  const { stdout } = await start();
  expect(stdout).not.toContain('changed nothing');
  const [, worktree] = /left a worktree in (.*)\n.*files that git ignores: notes.log/.exec(stdout);
  expect(readFileSync(join(worktree, 'notes.log'), 'utf8')).toBe('precious\n');
  expect((await agents('list')).stdout).toContain(worktree);
});
