import { join } from 'node:path';
import { ReadWriteFs } from 'just-bash';
import type { CommandResult, Workspace } from '../workspace.ts';
import { withoutSecrets } from './environment.ts';
import { fetchPage } from './fetch.ts';
import { isolateInWorktree } from './isolation.ts';
import { withoutPrivateFiles } from './private-files.ts';
import { runCommand } from './processes.ts';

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
    isolate: (name) => isolateInWorktree(folder, name, diskWorkspace),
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
