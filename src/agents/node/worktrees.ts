import { git } from './git.ts';

export interface Worktree {
  /** The checkout that it was made from. */
  repository: string;
  path: string;
  branch: string;
  /** The commit that it started at. */
  base: string;
}

/** Git's list of worktrees is not safe to change from two processes at once. */
let queue: Promise<unknown> = Promise.resolve();
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

/** Git keeps branches as files, so it cannot have both `spike` and `spike/sse`. */
function freeBranch(name: string, taken: string[]): string {
  const stem = taken.some((each) => name.startsWith(`${each}/`)) ? name.replaceAll('/', '-') : name;
  let branch = stem;
  for (let count = 2; taken.some((each) => `${each}/`.startsWith(`${branch}/`)); count++)
    branch = `${stem}-${count}`;
  return branch;
}

/** Checks out HEAD at `path` on a new branch. If the name is taken, the branch gets a number after it. */
export function addWorktree(repository: string, path: string, name: string): Promise<Worktree> {
  return inTurn(async () => {
    const base = await git(repository, 'rev-parse', '--verify', 'HEAD').catch((cause: unknown) => {
      const remedy = 'Run "git init" there and make a first commit.';
      throw new Error(
        `A worktree needs a git repository with a commit, and ${repository} is not one.\n${remedy}`,
        { cause },
      );
    });
    const taken = (await git(repository, 'branch', '--format=%(refname:lstrip=2)')).split('\n');
    const branch = freeBranch(name, taken);
    // --force takes over an entry that a killed run left for this same path. It overwrites no files.
    await git(repository, 'worktree', 'add', '--force', '-b', branch, '--', path, base);
    return { repository, path, branch, base };
  });
}

/** Removes a worktree's folder and keeps its branch. Git refuses if that would drop uncommitted work. */
export async function removeWorktree({
  repository,
  path,
}: Pick<Worktree, 'repository' | 'path'>): Promise<void> {
  await inTurn(() => git(repository, 'worktree', 'remove', '--', path));
}
