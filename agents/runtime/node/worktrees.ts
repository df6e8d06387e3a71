import { existsSync } from 'node:fs';
import { git, gitLines } from './git.ts';
import { unsavedWork } from './unsaved-work.ts';

export interface Worktree {
  /** The checkout that it was made from. */
  repository: string;
  path: string;
  branch: string;
  /** The commit that it started at. */
  base: string;
  /** The stashes that the repository already had. */
  earlierStashes: string[];
}

/** Git's list of worktrees is not safe to change from two processes at once, so changes wait in a queue. */
let queue: Promise<unknown> = Promise.resolve();
function oneAtATime<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

/** The name, with a number after it if it is taken. */
async function freeBranch(repository: string, name: string): Promise<string> {
  const taken = await gitLines(repository, 'branch', '--format=%(refname:lstrip=2)');
  // Git keeps branches as files, so it cannot have both `spike` and `spike/sse`.
  const folderIsTaken = taken.some((each) => name.startsWith(`${each}/`));
  const stem = folderIsTaken ? name.replaceAll('/', '-') : name;
  const isTaken = (branch: string): boolean =>
    taken.some((each) => each === branch || each.startsWith(`${branch}/`));
  let branch = stem;
  for (let count = 2; isTaken(branch); count++) branch = `${stem}-${count}`;
  return branch;
}

/** Makes a branch at a commit, and returns the name that it got. */
export function addBranch(repository: string, name: string, commit: string): Promise<string> {
  return oneAtATime(async () => {
    const branch = await freeBranch(repository, name);
    await git(repository, 'branch', branch, commit);
    return branch;
  });
}

/** Checks out HEAD at `path` on a new branch. If the name is taken, the branch gets a number after it. */
export function addWorktree(repository: string, path: string, name: string): Promise<Worktree> {
  return oneAtATime(async () => {
    const base = await git(repository, 'rev-parse', '--verify', 'HEAD').catch((cause: unknown) => {
      const remedy = 'Run "git init" there and make a first commit.';
      throw new Error(
        `A worktree needs a git repository with a commit, and ${repository} is not one.\n${remedy}`,
        { cause },
      );
    });
    const branch = await freeBranch(repository, name);
    const earlierStashes = await gitLines(repository, 'stash', 'list', '--format=%H');
    // The reflog is how an agent's commits are found, so it is started even if the user has turned reflogs off.
    const withReflog = ['-c', 'core.logAllRefUpdates=true'];
    // --force takes over an entry that a killed run left for this same path. It overwrites no files.
    await git(repository, ...withReflog, 'worktree', 'add', '--force', '-b', branch, '--', path, base);
    return { repository, path, branch, base, earlierStashes };
  });
}

/**
 * Removes a worktree's folder and keeps its branch. It throws if any work would be lost: git alone would
 * drop ignored files and loose commits. `disposable` are ignored files that may go.
 */
export async function removeWorktree(
  { repository, path }: Pick<Worktree, 'repository' | 'path'>,
  disposable: string[] = [],
): Promise<void> {
  const unsaved = existsSync(path) && (await unsavedWork(path, disposable));
  if (unsaved) throw new Error(unsaved);
  await oneAtATime(() => git(repository, 'worktree', 'remove', '--', path));
}
