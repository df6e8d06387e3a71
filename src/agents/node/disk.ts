import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ReadWriteFs } from 'just-bash';
import type { CommandResult, Isolation, Workspace } from '../workspace.ts';
import { withoutSecrets } from './environment.ts';
import { fetchPage } from './fetch.ts';
import { commitAll, git } from './git.ts';
import { withoutPrivateFiles } from './private-files.ts';
import { runCommand } from './processes.ts';
import { addWorktree, removeWorktree } from './worktrees.ts';

const LONGEST_COMMAND_MS = 600_000;
/** In bytes. A file is read whole, so a larger one is not read at all. */
const LARGEST_FILE = 10_000_000;

/** A real folder. Its files refuse every symbolic link, so none can lead out. */
export function diskWorkspace(folder: string): Workspace {
  const files = withoutPrivateFiles(new ReadWriteFs({ root: folder, maxFileReadSize: LARGEST_FILE }));
  return {
    files,
    fetch: fetchPage,
    runOutside: (command, signal) => runOnMachine(folder, command, signal),
    isolate: (name) => isolate(folder, name),
    async within(path) {
      if (!(await files.stat(path)).isDirectory) throw new Error(`${path} is not a folder.`);
      return diskWorkspace(join(folder, path));
    },
  };
}

async function runOnMachine(cwd: string, command: string, signal: AbortSignal): Promise<CommandResult> {
  const deadline = AbortSignal.timeout(LONGEST_COMMAND_MS);
  const { code, output, cut } = await runCommand(command, { cwd, env: withoutSecrets(), signal, deadline });
  const parts = [output.trimEnd()];
  if (cut) parts.unshift('(The start of the output is cut.)');
  if (deadline.aborted) parts.push('Timed out.');
  return { output: parts.join('\n'), exitCode: code ?? 1 };
}

async function isolate(folder: string, name: string): Promise<Isolation> {
  const path = await mkdtemp(join(tmpdir(), 'lectern-agent-'));
  const worktree = await addWorktree(folder, path, `agent/${name}`).catch(async (error: unknown) => {
    await rm(path, { recursive: true, force: true });
    throw error;
  });
  const { branch, base } = worktree;
  const changed = async (): Promise<boolean> => (await git(folder, 'rev-parse', branch)) !== base;
  // The agent's folder may be one part of a larger repository, and not yet committed.
  const own = join(path, await git(folder, 'rev-parse', '--show-prefix'));
  await mkdir(own, { recursive: true });
  return {
    workspace: diskWorkspace(own),
    async save(message) {
      await commitAll(path, message);
      return (await changed()) ? `Its work is on the branch ${branch}, not merged.` : 'It changed nothing.';
    },
    async release() {
      await removeWorktree(worktree);
      if (!(await changed())) await git(folder, 'branch', '--delete', '--force', branch);
    },
  };
}
