import { Bash, getCommandNames, InMemoryFs, type CommandName } from 'just-bash';
import { ROOT, type CommandResult, type Workspace } from '../workspace.ts';
import { SandboxFiles } from './sandbox-files.ts';

/** SQLite's engine is a package of 30 MB, which Lectern does not ship. */
const COMMANDS = getCommandNames().filter((name) => name !== 'sqlite3') as CommandName[];

/**
 * Runs a command in a shell that is interpreted here, in JavaScript. It can start no program and reach no
 * network, and the only real files that it can see are the workspace's.
 */
export async function runInSandbox(
  { files }: Workspace,
  command: string,
  options: { signal: AbortSignal; args?: string[] },
): Promise<CommandResult> {
  const base = new InMemoryFs();
  await base.mkdir('/tmp');
  const fs = new SandboxFiles({ base, mounts: [{ mountPoint: ROOT, filesystem: files }] });
  const bash = new Bash({
    fs,
    cwd: ROOT,
    commands: COMMANDS,
    executionLimits: { maxExecutionTimeMs: 30_000 },
  });
  const { stdout, stderr, exitCode } = await bash.exec(command, options).catch((error: unknown) => {
    throw fs.refusal ?? error;
  });
  // Most commands catch the refusal, and report it in misleading words of their own.
  if (fs.refusal) throw fs.refusal;
  options.signal.throwIfAborted();
  const notes = [...fs.tooLarge].map((file) => `(${file} is too large, and was not read.)\n`);
  return { output: (notes.join('') + stdout + stderr).trimEnd(), exitCode };
}
