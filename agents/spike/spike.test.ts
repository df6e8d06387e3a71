import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { ENDS_ELSEWHERE, ENDS_ON_ITS_BRANCH, placeNamedIn } from '../../tests/fixtures/agents/git-habits.ts';
import { fakeProvider } from '../../tests/fixtures/agents/provider.ts';
import { freePort, git, isRunning, smallProject } from '../../tests/fixtures/spike/project.ts';
import { tempFolder } from '../../tests/support/index.ts';
import { modelsFromEnvironment } from '../runtime/node/index.ts';
import { USUAL_APPROACHES } from './brief.ts';
import { cleanUp } from './clean-up.ts';
import { openProject } from './project.ts';
import { startSpike } from './spike.ts';
import { commandWorker, runtimeWorker } from './workers.ts';

const WRITES_BRIEF = 'cat > brief.txt; printf "Thinking\\nDesign: a\\nGain: b\\nPrice: c\\n"';
const whenMinimal = (one, other) => `if grep -q "^Approach: Minimal"; then ${one}; else ${other}; fi`;

afterEach(() => vi.unstubAllEnvs());

async function start(dir, { agent = WRITES_BRIEF, ...changes } = {}) {
  const stopping = new AbortController();
  const plan = {
    ...{
      task: 'Add a greeting',
      source: 'typed',
      approaches: USUAL_APPROACHES,
      project: await openProject(dir),
    },
    ...{ worker: commandWorker(agent), start: 'node server.cjs', host: '127.0.0.1', timeout: 20 },
    ...{ firstPort: await freePort(), parentFolder: tempFolder(), ...changes },
  };
  const spike = await startSpike(plan, { stop: stopping.signal });
  const stop = async () => {
    stopping.abort();
    await spike.ended;
  };
  onTestFinished(stop);
  return { ...spike, parentFolder: plan.parentFolder, stop, sides: () => spike.report().sides };
}

async function finish(dir, changes) {
  const spike = await start(dir, changes);
  await spike.ready;
  return spike;
}

const askApp = async ({ port }) => (await fetch(`http://127.0.0.1:${port}/`)).json();

test('two branches grow from HEAD, and the checkout keeps its uncommitted work', async () => {
  const dir = smallProject({ 'notes.txt': 'committed\n' });
  writeFileSync(join(dir, 'notes.txt'), 'staged\n');
  git(dir, 'add', 'notes.txt');
  writeFileSync(join(dir, 'notes.txt'), 'edited\n');
  writeFileSync(join(dir, 'draft.txt'), 'untracked\n');
  const checkout = () => [
    git(dir, 'rev-parse', 'HEAD'),
    git(dir, 'status', '--porcelain', '-b'),
    git(dir, 'diff'),
  ];
  const before = checkout();

  const spike = await finish(dir);
  expect(spike.sides()).toMatchObject([
    {
      branch: 'spike/minimal',
      phase: 'running',
      account: ['Design: a', 'Gain: b', 'Price: c'],
      diff: { files: 1 },
    },
    { branch: 'spike/robust', phase: 'running' },
  ]);
  for (const { branch, name } of spike.sides()) {
    expect(git(dir, 'rev-parse', `${branch}^`)).toBe(before[0]);
    expect(git(dir, 'show', `${branch}:brief.txt`)).toMatch(new RegExp(`^Approach: ${name}`));
    expect(git(dir, 'show', `${branch}:notes.txt`)).toBe('committed');
  }
  expect(checkout()).toEqual(before);
});

test('a task full of shell syntax arrives as text', async () => {
  const dir = smallProject();
  const task = 'Show "$(touch made.txt)" and `touch made.txt`; touch made.txt';
  const spike = await finish(dir, { task, source: 'class' });
  expect(git(dir, 'show', 'spike/minimal:brief.txt')).toContain(`Task: ${task}\n`);
  expect(spike.sides().map(({ worktree }) => existsSync(join(worktree, 'made.txt')))).toEqual([false, false]);
});

test('the agent has the keys, while the apps and the reports have none', async () => {
  vi.stubEnv('SHOP_API_KEY', 'made-up-secret');
  const spike = await finish(smallProject(), { agent: 'echo "Key: $SHOP_API_KEY" | tee key.txt' });
  const [side] = spike.sides();
  expect(side.account).toEqual(['Key: [secret]']);
  expect(JSON.stringify(spike.report())).not.toContain('made-up-secret');
  const { env } = await askApp(side);
  expect(env).toMatchObject({ HOST: '127.0.0.1', PORT: String(side.port) });
  expect(env).not.toHaveProperty('SHOP_API_KEY');
});

test('a port that is taken is passed over', async () => {
  const firstPort = await freePort();
  const other = createServer().listen(firstPort, '127.0.0.1');
  onTestFinished(() => other.close());
  const sides = (await finish(smallProject(), { firstPort })).sides();
  expect(sides.map(({ phase }) => phase)).toEqual(['running', 'running']);
  expect(new Set([firstPort, ...sides.map(({ port }) => port)]).size).toBe(3);
});

test.each([
  [
    'fails',
    { agent: whenMinimal('echo "Out of credit" >&2; exit 3', 'touch a') },
    /failed \(3\)\. Out of credit/,
  ],
  ['changes nothing', { agent: whenMinimal('true', 'touch a') }, /changed nothing/],
  ['cannot be set up', { agent: whenMinimal('touch a', 'touch b'), setup: 'test -f b' }, /set-up failed/],
  ['breaks the app', { agent: whenMinimal('echo "(" >> server.cjs', 'touch a') }, /app exited.*SyntaxError/],
])('when one side %s, it says so and the other finishes', async (_name, changes, problem) => {
  const [one, other] = (await finish(smallProject(), changes)).sides();
  expect(one).toMatchObject({ phase: 'failed', problem: expect.stringMatching(problem) });
  expect(other.phase).toBe('running');
});

test('an agent that runs out of time is stopped, and its half-done work is committed', async () => {
  const dir = smallProject();
  const spike = await finish(dir, { agent: whenMinimal('echo $$ > pid; sleep 60', 'touch a'), timeout: 3 });
  expect(spike.sides().map(({ phase }) => phase)).toEqual(['timed-out', 'running']);
  expect(isRunning(git(dir, 'show', 'spike/minimal:pid'))).toBe(false);
});

test('stopping ends an app, and what an agent started in a process group of its own', async () => {
  const stubborn = `const { spawn } = require('node:child_process');
    const child = spawn('sh', ['-c', 'trap "" TERM; sleep 60'], { detached: true });
    console.log('child', child.pid);`;
  const dir = smallProject({ 'stubborn.cjs': stubborn });
  const spike = await start(dir, { agent: whenMinimal('node stubborn.cjs', 'touch a') });
  await expect.poll(() => spike.sides()).toMatchObject([{ log: [expect.any(String)] }, { phase: 'running' }]);
  const pids = [spike.sides()[0].log[0].split(' ')[1], (await askApp(spike.sides()[1])).pid];
  expect(pids.map(isRunning)).toEqual([true, true]);
  await spike.stop();
  await expect.poll(() => pids.map(isRunning)).toEqual([false, false]);
  expect(spike.sides().map(({ phase }) => phase)).toEqual(['interrupted', 'stopped']);
});

test('a project within a repository runs in its own folder, and an agent may commit elsewhere', async () => {
  const dir = smallProject({ 'web/app.cjs': 'require("../server.cjs")' });
  git(dir, 'branch', 'spike');
  const agent = 'git checkout -q --detach; touch new.txt';
  const spike = await finish(join(dir, 'web'), { agent, start: 'node app.cjs' });
  expect(spike.sides().map(({ phase }) => phase)).toEqual(['running', 'running']);
  expect(git(dir, 'diff', '--name-only', 'main', 'spike-minimal')).toBe('web/new.txt');
});

test('a project’s dependencies are installed unasked, and a clean-up names what that left', async () => {
  vi.stubEnv('npm_config_offline', 'true');
  const dir = smallProject({
    'package.json': '{"dependencies": {"greeting": "file:./greeting"}}',
    'greeting/package.json': '{"name": "greeting", "version": "1.0.0"}',
    'greeting/index.js': '',
  });
  const spike = await finish(dir, { start: 'node -r greeting server.cjs' });
  expect(spike.sides().map(({ phase }) => phase)).toEqual(['running', 'running']);
  await spike.stop();
  expect((await cleanUp(spike.parentFolder, () => true)).kept[0].why).toBe(
    'It has uncommitted work: node_modules/',
  );
});

test('a folder or an agent’s script that was never committed gets a remedy', async () => {
  const dir = smallProject();
  mkdirSync(join(dir, 'new'));
  await expect(openProject(join(dir, 'new'))).rejects.toThrow('Commit it first');
  expect((await finish(dir, { agent: './agent.sh' })).sides()[0].problem).toContain('full path');
});

test('the runtime drives a provider’s model, and counts its tokens', async () => {
  const provider = await fakeProvider(({ messages, tools }) => {
    if (!tools) return { say: ['ALLOW'] };
    if (messages.length > 1) return { say: ['Done.\n\n- **Design:** a\n- Gain: b\n- Price: c'] };
    return { calls: [{ tool: 'write', input: { path: 'hello.txt', content: 'Hello\n' } }] };
  });
  const models = modelsFromEnvironment({ ANTHROPIC_API_KEY: 'made-up', ANTHROPIC_BASE_URL: provider.origin });
  const spike = await finish(smallProject(), { worker: runtimeWorker(models) });
  expect(spike.report().scripted).toBe(false);
  expect(spike.sides()[0]).toMatchObject({
    phase: 'running',
    account: ['Design: a', 'Gain: b', 'Price: c'],
    diff: { files: 1, added: 1, patch: expect.stringContaining('+Hello') },
    tokens: (provider.requests.length / 2) * 1350,
  });
});

test('a clean-up keeps branches, other worktrees, running spikes and uncommitted work', async () => {
  const dir = smallProject();
  const usersOwn = join(tempFolder(), 'own');
  git(dir, 'worktree', 'add', usersOwn);
  git(dir, 'config', 'status.showUntrackedFiles', 'no');
  const spike = await finish(dir);
  const [one, other] = spike.sides().map(({ worktree }) => worktree);
  expect((await cleanUp(spike.parentFolder, () => true)).removed).toEqual([]);

  await spike.stop();
  writeFileSync(join(one, 'mine.txt'), 'An afternoon’s work');
  expect(await cleanUp(spike.parentFolder, () => true)).toEqual({
    removed: [other],
    kept: [{ worktree: one, why: expect.stringContaining('It has uncommitted work: ') }],
  });
  expect(readFileSync(join(one, 'mine.txt'), 'utf8')).toBe('An afternoon’s work');

  rmSync(one, { recursive: true });
  expect(await cleanUp(spike.parentFolder, () => true)).toEqual({ removed: [], kept: [] });
  expect(git(dir, 'worktree', 'list').split('\n')).toHaveLength(2);
  expect(git(dir, 'branch', '--list', 'spike/*').split('\n')).toHaveLength(2);
});

test.each(ENDS_ON_ITS_BRANCH)('the work is on the branch of an agent that %s', async (_habit, command) => {
  const dir = smallProject();
  const [side] = (await finish(dir, { agent: whenMinimal(command, 'true') })).sides();
  expect(side).toMatchObject({ phase: 'running', diff: { files: 1 } });
  expect(git(dir, 'show', 'spike/minimal:work.txt')).toBe('precious');
  expect(readFileSync(join(side.worktree, 'work.txt'), 'utf8')).toBe('precious\n');
});

test.each(ENDS_ELSEWHERE)(
  'the report says where the work is of an agent that %s',
  async (_habit, command) => {
    const dir = smallProject();
    const spike = await finish(dir, { agent: whenMinimal(command, 'true') });
    const [side, idle] = spike.sides();
    expect(side.problem ?? '').not.toContain('changed nothing');
    expect(idle.problem).toBe('The agent changed nothing.');
    await spike.stop();
    expect((await cleanUp(spike.parentFolder, () => true)).removed).toHaveLength(2);
    git(dir, 'gc', '--prune=now');
    expect(git(dir, 'show', `${placeNamedIn(side.elsewhere[0])}:work.txt`)).toBe('precious');
  },
);

test('a clean-up removes the ignored files that a set-up or an app made, but not an agent’s or the user’s', async () => {
  const dir = smallProject({ '.gitignore': '*.log\n' });
  const spike = await finish(dir, {
    agent: whenMinimal('echo precious > agent.log', 'touch a'),
    setup: 'touch setup.log',
    start: 'touch app.log; node server.cjs',
  });
  const [one, other] = spike.sides();
  expect(one.problem).toMatch(/not on its branch.*files that git ignores: agent.log/);
  writeFileSync(join(other.worktree, 'user.log'), 'mine');
  await spike.stop();
  expect((await cleanUp(spike.parentFolder, () => true)).kept).toEqual([
    { worktree: one.worktree, why: 'It has files that git ignores: agent.log' },
    { worktree: other.worktree, why: 'It has files that git ignores: user.log' },
  ]);
  rmSync(join(other.worktree, 'user.log'));
  expect((await cleanUp(spike.parentFolder, () => true)).removed).toEqual([other.worktree]);
  expect(readFileSync(join(one.worktree, 'agent.log'), 'utf8')).toBe('precious\n');
});

test('a clean-up keeps a worktree whose reflog has the only way to a commit', async () => {
  const spike = await finish(smallProject());
  await spike.stop();
  const { worktree } = spike.sides()[0];
  git(worktree, 'commit', '--allow-empty', '--message', 'Dropped');
  const commit = git(worktree, 'rev-parse', '--short', 'HEAD');
  git(worktree, 'reset', '--hard', 'HEAD~1');
  expect((await cleanUp(spike.parentFolder, () => true)).kept).toEqual([
    { worktree, why: `It has commits that are on no branch: ${commit}` },
  ]);
});
