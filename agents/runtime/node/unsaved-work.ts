import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { clip } from '../text.ts';
import { git, gitLines } from './git.ts';

const LONGEST_LIST = 120;
/** How `git status` marks a file that git ignores. */
const IGNORED = '!! ';
/** The mode with which git records a folder that is another repository. It records none of the files. */
const REPOSITORY_MODE = '160000';

function status(folder: string, ...flags: string[]): Promise<string[]> {
  // A plain `git status` rewrites the index, and would get in the way of the folder's owner.
  return gitLines(
    folder,
    '--no-optional-locks',
    'status',
    '--porcelain',
    '--untracked-files=normal',
    ...flags,
  );
}

const fileIn = (statusLine: string): string => statusLine.slice('XY '.length);

export async function changedFiles(folder: string): Promise<string[]> {
  return (await status(folder)).map(fileIn);
}

/** A folder that is ignored as a whole, such as `node_modules/`, is one entry. */
export async function ignoredFiles(folder: string): Promise<string[]> {
  const lines = await status(folder, '--ignored=matching');
  return lines.filter((line) => line.startsWith(IGNORED)).map(fileIn);
}

async function innerRepositories(worktree: string): Promise<string[]> {
  const entries = (await git(worktree, 'ls-files', '--stage', '-z')).split('\0');
  return entries
    .filter((entry) => entry.startsWith(REPOSITORY_MODE))
    .map((entry) => entry.slice(entry.indexOf('\t') + 1))
    .filter((folder) => existsSync(join(worktree, folder, '.git')));
}

/**
 * Every commit that was made in a worktree, even one that a reset or a checkout has left behind. They come
 * from its reflog, which git deletes with the worktree.
 */
export async function commitsMadeIn(worktree: string): Promise<string[]> {
  const commits = new Set<string>();
  for (const entry of await gitLines(
    worktree,
    'reflog',
    '--no-show-signature',
    '--format=%H %gs',
    'HEAD',
    '--',
  )) {
    const [commit = '', action = ''] = entry.split(' ');
    const onlyMovedHead = ['', 'checkout:', 'reset:'].includes(action);
    if (!onlyMovedHead) commits.add(commit);
  }
  return [...commits];
}

/** Says what would be lost if a worktree were removed, if anything would. `disposable` are ignored files that may go. */
export async function unsavedWork(worktree: string, disposable: string[] = []): Promise<string | undefined> {
  const list = (names: string[]): string => clip(names.join(', '), LONGEST_LIST);
  const found: string[] = [];

  const changed = await changedFiles(worktree);
  if (changed.length > 0) found.push(`uncommitted work: ${list(changed)}`);

  const ignored = (await ignoredFiles(worktree)).filter((file) => !disposable.includes(file));
  if (ignored.length > 0) found.push(`files that git ignores: ${list(ignored)}`);

  const repositories = await innerRepositories(worktree);
  if (repositories.length > 0) found.push(`another repository inside it: ${list(repositories)}`);

  const made = await commitsMadeIn(worktree);
  const anyRef = ['--branches', '--tags', '--remotes'];
  const loose = await gitLines(
    worktree,
    'rev-list',
    '--abbrev-commit',
    'HEAD',
    ...made,
    '--not',
    ...anyRef,
    '--',
  );
  if (loose.length > 0) found.push(`commits that are on no branch: ${list(loose)}`);

  return found.length > 0 ? `It has ${found.join('; ')}` : undefined;
}
