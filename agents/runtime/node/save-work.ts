import { commitAll, git, gitLines } from './git.ts';
import { commitsMadeIn, unsavedWork } from './unsaved-work.ts';
import { addBranch, type Worktree } from './worktrees.ts';

export interface SavedWork {
  /** The worktree's own branch has moved since it was made. */
  changed: boolean;
  /** A sentence for each other branch and each stash that holds some of the work. */
  elsewhere: string[];
  /** What only the worktree's folder holds, such as files that git ignores. */
  unsaved?: string;
}

/**
 * Commits what an agent left in its worktree, and puts the worktree back on its own branch. The agent may
 * have used git in any way, so the branch is only ever moved forward, and every other commit gets a branch too.
 */
export async function saveWork(worktree: Worktree, message: string): Promise<SavedWork> {
  const { path, branch, base } = worktree;
  await commitWhatIsLeft(worktree, message);

  const head = await commitAt(path, 'HEAD');
  let tip = (await commitAt(path, `refs/heads/${branch}`)) ?? base;
  if (head && (await contains(path, head, tip))) tip = head;
  await git(path, 'checkout', '--no-overwrite-ignore', '-B', branch, tip, '--');

  const branches = await branchesForOtherCommits(worktree, tip);
  const stashes = await stashesMadeIn(worktree);
  return {
    changed: tip !== base,
    elsewhere: [
      ...branches.map((name) => `It left commits on the branch ${name}.`),
      ...stashes.map((commit) => `It left changes in the stash ${commit}.`),
    ],
    unsaved: await unsavedWork(path),
  };
}

async function commitWhatIsLeft({ path, branch }: Worktree, message: string): Promise<void> {
  const head = await commitAt(path, 'HEAD');
  // The agent may be on one of the user's branches. This detaches HEAD, even in the middle of a merge.
  if (head && (await git(path, 'branch', '--show-current')) !== branch) {
    await git(path, 'update-ref', '--no-deref', 'HEAD', head);
  }
  await commitAll(path, message);
}

/** Nothing for a branch that was deleted, or that has no commit yet. */
function commitAt(path: string, ref: string): Promise<string | undefined> {
  return git(path, 'rev-parse', '--verify', ref).catch(() => undefined);
}

async function contains(path: string, commit: string, ancestor: string): Promise<boolean> {
  return (await git(path, 'rev-list', '--count', `${commit}..${ancestor}`)) === '0';
}

/** Finds or makes a branch for each line of the agent's commits that does not lead to `tip`. */
async function branchesForOtherCommits(worktree: Worktree, tip: string): Promise<string[]> {
  const { path, branch } = worktree;
  const lastCommits = await gitLines(
    path,
    'merge-base',
    '--independent',
    tip,
    ...(await commitsMadeIn(path)),
  );
  const names: string[] = [];
  for (const commit of lastCommits.filter((each) => each !== tip)) {
    const [existing] = await gitLines(
      path,
      'for-each-ref',
      '--format=%(refname:lstrip=2)',
      '--contains',
      commit,
      'refs/heads',
    );
    names.push(existing ?? (await addBranch(path, `${branch}-saved`, commit)));
  }
  return names;
}

/** All worktrees share one list of stashes. An entry is this one's if it is new, and was made on a branch that this one was on. */
async function stashesMadeIn({ path, branch, earlierStashes }: Worktree): Promise<string[]> {
  const visited = new Set([branch]);
  for (const action of await gitLines(path, 'reflog', '--no-show-signature', '--format=%gs', 'HEAD', '--')) {
    const target = /^checkout: moving from \S+ to (\S+)$/.exec(action)?.[1];
    if (!target || target === branch) continue;
    const isBranch = await commitAt(path, `refs/heads/${target}`);
    visited.add(isBranch ? target : '(no branch)');
  }

  const stashes: string[] = [];
  for (const entry of await gitLines(path, 'stash', 'list', '--format=%H %h %gs')) {
    // Git describes a stash as "WIP on main: …", or as "On main: …" if it was given a message.
    const [, commit = '', short = '', madeOn = ''] = /^(\w+) (\w+) (?:WIP on|On) ([^:]+):/.exec(entry) ?? [];
    if (visited.has(madeOn) && !earlierStashes.includes(commit)) stashes.push(short);
  }
  return stashes;
}
