import { devNull } from 'node:os';
import { execa } from 'execa';
import { withoutSecrets } from './environment.ts';

/** An agent may have edited a hook, or laid its folder out as a bare repository with settings that run commands. */
const SAFE_SETTINGS = ['-c', `core.hooksPath=${devNull}`, '-c', 'safe.bareRepository=explicit'];

/** Runs git and returns its output. */
export async function git(cwd: string, ...args: string[]): Promise<string> {
  // Under a git hook these name the user's checkout, whichever folder git is run in.
  const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, ...env } = withoutSecrets();
  const result = await execa('git', [...SAFE_SETTINGS, ...args], {
    cwd,
    env,
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
  });
  if (result.code === 'ENOENT')
    throw new Error(`git could not be run in ${cwd}.\nInstall git, and check the folder.`);
  if (result.failed) throw new Error(`git ${args.join(' ')} failed.\n${result.stderr}`);
  return result.stdout;
}

export async function gitLines(cwd: string, ...args: string[]): Promise<string[]> {
  const output = await git(cwd, ...args);
  return output ? output.split('\n') : [];
}

/** Commits everything in a folder, as the agent. Returns whether there was anything to commit. */
export async function commitAll(path: string, message: string): Promise<boolean> {
  await git(path, 'add', '--all');
  if (!(await git(path, 'diff', '--cached', '--name-only'))) return false;
  const settings = ['user.name=Lectern agent', 'user.email=agent@lectern.invalid', 'commit.gpgSign=false'];
  await git(path, ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--message', message);
  return true;
}
