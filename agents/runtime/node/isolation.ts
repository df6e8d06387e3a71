import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../text.ts';
import type { Isolation, Workspace } from '../workspace.ts';
import { worktreesFolder } from './environment.ts';
import { git } from './git.ts';
import { saveWork } from './save-work.ts';
import { unsavedWork } from './unsaved-work.ts';
import { addWorktree, removeWorktree, type Worktree } from './worktrees.ts';

/** Gives an agent a worktree of the repository that `folder` is in. `open` makes a workspace of a folder. */
export async function isolateInWorktree(
  folder: string,
  name: string,
  open: (folder: string) => Workspace,
): Promise<Isolation> {
  await mkdir(worktreesFolder(), { recursive: true, mode: 0o700 });
  const path = await mkdtemp(join(worktreesFolder(), `${name}-`));
  const worktree = await addWorktree(folder, path, `agent/${name}`).catch(async (error: unknown) => {
    await rm(path, { recursive: true, force: true });
    throw error;
  });
  // The agent's folder may be one part of a larger repository, and not yet committed.
  const agentFolder = join(path, await git(folder, 'rev-parse', '--show-prefix'));
  await mkdir(agentFolder, { recursive: true });
  return {
    path,
    workspace: open(agentFolder),
    save: (message) => save(worktree, message),
    release: () => release(worktree),
  };
}

async function save(worktree: Worktree, message: string): Promise<string> {
  const kept = `Its worktree is kept in ${worktree.path}.`;
  try {
    const { changed, elsewhere, unsaved } = await saveWork(worktree, message);
    const sentences = [...elsewhere];
    if (changed) sentences.unshift(`Its work is on the branch ${worktree.branch}, not merged.`);
    if (unsaved) sentences.push(kept, unsaved);
    return sentences.join(' ') || 'It changed nothing.';
  } catch (error) {
    return `Its work could not be committed. ${kept} ${messageOf(error)}`;
  }
}

async function release(worktree: Worktree): Promise<void> {
  const { repository, path, branch, base } = worktree;
  // If git cannot tell what the worktree holds, it stays too.
  if (await unsavedWork(path).catch(messageOf)) return;
  await removeWorktree(worktree);
  const isUnchanged = (await git(repository, 'rev-parse', `refs/heads/${branch}`)) === base;
  if (isUnchanged) await git(repository, 'branch', '--delete', '--force', branch);
}
