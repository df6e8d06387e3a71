import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { call, calling, lab, tempFolder } from '../../../tests/fixtures/agents/lab.ts';
import { TOOL_NAMES } from '../index.ts';
import { addWorktree, commitAll, diskWorkspace, git, removeWorktree } from './index.ts';

beforeEach(() => void vi.stubEnv('XDG_STATE_HOME', tempFolder()));
afterEach(() => vi.unstubAllEnvs());

describe('worktrees', () => {
  const writer = { name: 'writer', description: '', prompt: '', tools: TOOL_NAMES, isolation: 'worktree' };
  const writing = (word) => calling(word, call('write', { path: 'a.txt', content: word }));

  async function repository() {
    const folder = tempFolder({ 'a.txt': 'first' });
    await git(folder, 'init');
    await commitAll(folder, 'Begin');
    return folder;
  }

  test('writers get a branch each, and the checkout is untouched', async () => {
    const folder = await repository();
    writeFileSync(join(folder, 'a.txt'), 'uncommitted');
    const children = ['left', 'right', 'idle'].map((task) => call('agent', { agent: 'writer', task }));
    const scripts = [
      calling('go', ...children),
      writing('left'),
      writing('right'),
      calling('idle', call('ls')),
    ];
    const { runtime } = lab(scripts, { workspace: diskWorkspace(folder), agents: [writer] });
    expect((await runtime.run({ task: 'go' })).result).toContain('on the branch agent/writer-2');
    await runtime.close();
    expect(await git(folder, 'show', 'agent/writer:a.txt', 'agent/writer-2:a.txt')).toBe('leftright');
    expect(readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('uncommitted');
    expect(await git(folder, 'branch', '--list', 'agent/writer-3')).toBe('');
    expect((await git(folder, 'worktree', 'list')).split('\n')).toHaveLength(1);
  });

  test('outside a repository the child fails, and does not write in the shared folder', async () => {
    const folder = tempFolder();
    const { runtime } = lab([writing('left')], { workspace: diskWorkspace(folder) });
    expect((await runtime.run({ agent: writer, task: 'left' })).result).toMatch(/needs a git repository/);
    expect(readdirSync(folder)).toEqual([]);
  });

  test('a folder that is not yet committed can have a worktree', async () => {
    const folder = await repository();
    mkdirSync(join(folder, 'new'));
    const { runtime } = lab([writing('left')], { workspace: diskWorkspace(join(folder, 'new')) });
    await runtime.run({ agent: writer, task: 'left' });
    await runtime.close();
    expect(await git(folder, 'show', 'agent/writer:new/a.txt')).toBe('left');
  });

  test('files that an agent could write are never taken for a repository', async () => {
    const folder = tempFolder();
    cpSync(join(await repository(), '.git'), folder, { recursive: true });
    await expect(addWorktree(folder, tempFolder(), 'try')).rejects.toThrow(/needs a git repository/);
  });

  test.each([
    ['agent', 'agent-try'],
    ['agent/try/old', 'agent/try-2'],
  ])('a branch named %s is not in the way', async (existing, made) => {
    const folder = await repository();
    await git(folder, 'branch', existing);
    expect((await addWorktree(folder, tempFolder(), 'agent/try')).branch).toBe(made);
  });

  test('git’s settings in the environment neither break it nor lead it to another repository', async () => {
    const [folder, other] = [await repository(), await repository()];
    const settings = { COUNT: '1', KEY_0: 'core.pager', VALUE_0: 'cat' };
    for (const [name, value] of Object.entries(settings)) vi.stubEnv(`GIT_CONFIG_${name}`, value);
    vi.stubEnv('GIT_DIR', join(other, '.git'));
    await addWorktree(folder, tempFolder(), 'try');
    expect([folder, other].map((each) => existsSync(join(each, '.git/refs/heads/try')))).toEqual([
      true,
      false,
    ]);
  });

  test('a taken name gets a number, and uncommitted work is never dropped', async () => {
    const folder = await repository();
    const [, second] = await Promise.all([1, 2].map(() => addWorktree(folder, tempFolder(), 'try')));
    expect(second.branch).toBe('try-2');
    writeFileSync(join(second.path, 'new.txt'), 'work');
    await expect(removeWorktree(second)).rejects.toThrow('It has uncommitted work: new.txt');
  });
});
