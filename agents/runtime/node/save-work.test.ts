import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  ENDS_ELSEWHERE,
  ENDS_ON_ITS_BRANCH,
  placeNamedIn,
} from '../../../tests/fixtures/agents/git-habits.ts';
import { call, calling, lab, tempFolder } from '../../../tests/fixtures/agents/lab.ts';
import { git, smallProject } from '../../../tests/fixtures/spike/project.ts';
import { diskWorkspace } from './index.ts';

beforeEach(() => void vi.stubEnv('XDG_STATE_HOME', tempFolder()));
afterEach(() => vi.unstubAllEnvs());

/** Has an agent run a real command in a worktree, and ends the run. */
async function runInWorktree(repository, command) {
  const { runtime } = lab([calling('go', call('shell', { command, outside: true }))], {
    workspace: diskWorkspace(repository),
    access: 'full',
  });
  const { result } = await runtime.run({ task: 'go', isolated: true });
  await runtime.close();
  return result;
}

const worktreesOf = (repository) => git(repository, 'worktree', 'list').split('\n').length - 1;
const keptIn = (report) => /Its worktree is kept in (\S+)\./.exec(report)?.[1];

test.each(ENDS_ON_ITS_BRANCH)('the work is on the branch of an agent that %s', async (_habit, command) => {
  const repository = smallProject();
  expect(await runInWorktree(repository, command)).toContain('Its work is on the branch agent/main,');
  expect(git(repository, 'show', 'agent/main:work.txt')).toBe('precious');
  expect(worktreesOf(repository)).toBe(0);
});

test.each(ENDS_ELSEWHERE)(
  'the report says where the work is of an agent that %s',
  async (_habit, command) => {
    const repository = smallProject();
    git(repository, 'config', 'core.logAllRefUpdates', 'false');
    const report = await runInWorktree(repository, command);
    expect(report).not.toContain('changed nothing');
    git(repository, 'gc', '--prune=now');
    expect(git(repository, 'show', `${placeNamedIn(report)}:work.txt`)).toBe('precious');
    expect(worktreesOf(repository)).toBe(0);
  },
);

test('edits left on one of the user’s branches are not committed to it', async () => {
  const repository = smallProject();
  git(repository, 'branch', 'develop');
  await runInWorktree(repository, 'git checkout -q develop; echo precious > work.txt');
  expect(git(repository, 'rev-parse', 'develop')).toBe(git(repository, 'rev-parse', 'main'));
  expect(git(repository, 'show', 'agent/main:work.txt')).toBe('precious');
});

test('an agent that only looks around changed nothing, whatever the user stashes', async () => {
  const repository = smallProject();
  git(repository, 'checkout', '--detach');
  git(repository, 'commit', '--allow-empty', '--message', 'The user’s');
  git(repository, 'branch', 'develop');
  git(repository, 'checkout', 'main');
  writeFileSync(join(repository, 'server.cjs'), 'The user’s');
  const stash = `git -C ${repository} -c user.name=User -c user.email=user@example.invalid stash -q`;
  const report = await runInWorktree(repository, `${stash}; git checkout -q develop; git checkout -q -`);
  expect(git(repository, 'stash', 'list')).toContain('on main');
  expect(report).toMatch(/\n\nIt changed nothing\.$/);
  expect(git(repository, 'branch', '--list', 'agent/*')).toBe('');
  expect(readdirSync(join(process.env.XDG_STATE_HOME, 'lectern/worktrees'))).toEqual([]);
});

test.each([
  ['a file that git ignores', 'echo precious > notes.log', 'notes.log'],
  ['a file that it has told git to ignore', 'echo notes >> .gitignore; echo precious > notes', 'notes'],
  [
    'a repository of its own',
    'git init -q inner; cd inner; git -c user.name=A -c user.email=a@example.invalid commit -q --allow-empty -m A; echo precious > notes',
    'inner/notes',
  ],
  [
    'work that git cannot commit',
    'echo precious > notes; touch "$(git rev-parse --git-dir)/index.lock"',
    'notes',
  ],
])('the worktree stays, and is named, if the agent leaves %s', async (_what, command, file) => {
  const repository = smallProject({ '.gitignore': '*.log\n' });
  const report = await runInWorktree(repository, command);
  expect(report).not.toContain('changed nothing');
  expect(readFileSync(join(keptIn(report), file), 'utf8')).toBe('precious\n');
  expect(existsSync(join(repository, file))).toBe(false);
});
