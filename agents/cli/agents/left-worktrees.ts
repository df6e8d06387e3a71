import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { worktreesFolder } from '../../runtime/node/environment.ts';
import { git } from '../../runtime/node/git.ts';
import { unsavedWork } from '../../runtime/node/unsaved-work.ts';
import { messageOf, oneLine } from '../../runtime/text.ts';
import { printable } from './draw.ts';
import type { StoredRun } from './runs.ts';

type Run = Pick<StoredRun, 'tree' | 'control'>;

function worktreesOf({ tree }: Run): string[] {
  return tree.flatMap(({ worktree }) => worktree ?? []);
}

/** The worktrees that are still on disk although this run has ended. */
export function worktreesLeftBy(run: Run): string[] {
  return run.control ? [] : worktreesOf(run).filter((path) => existsSync(path));
}

/** The worktrees that no live run is using. The folder is read, since a run's transcript may be old or deleted. */
export function allLeftWorktrees(runs: Run[]): string[] {
  const folder = worktreesFolder();
  if (!existsSync(folder)) return [];
  const inUse = runs.filter(({ control }) => control).flatMap(worktreesOf);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(folder, name))
    .filter((path) => !inUse.includes(path));
}

/** Says where each worktree is, what it holds, and how to be rid of it. */
export async function printLeftWorktrees(paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  for (const path of paths) {
    const contents = await describeContents(path).catch((error: unknown) => oneLine(messageOf(error)));
    console.log(printable(`\nA run left a worktree in ${path}\n  ${contents}`));
  }
  console.log('\nSave what you want from a worktree, then run "git worktree remove --force ." in it.');
}

async function describeContents(path: string): Promise<string> {
  const branch = await git(path, 'branch', '--show-current');
  const unsaved = (await unsavedWork(path)) ?? 'All of its work is committed.';
  return `It is on ${branch ? `the branch ${branch}` : 'no branch'}. ${unsaved}`;
}
