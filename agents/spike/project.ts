import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { git } from '../runtime/node/git.ts';
import { changedFiles } from '../runtime/node/unsaved-work.ts';

/** The user's project, which a spike reads and never writes to, apart from adding its branches. */
export interface Project {
  repository: string;
  /** The project's folder within the repository, if it is not the whole of it. */
  prefix: string;
  /** It has changes that are not in HEAD, which the agents will therefore not see. */
  uncommitted: boolean;
}

interface PackageFile {
  scripts?: Record<string, string>;
  dependencies?: object;
  devDependencies?: object;
  workspaces?: unknown;
}

export async function openProject(dir: string): Promise<Project> {
  const folder = resolve(dir);
  if (!existsSync(folder))
    throw new Error(`There is no folder at ${folder}.\nCheck the name given to --repo.`);
  await git(folder, '--version');
  await git(folder, 'rev-parse', '--verify', 'HEAD', '--show-toplevel').catch((cause: unknown) => {
    const remedy = 'Run "git init" there and commit, name another with --repo, or try --starter.';
    throw new Error(`${folder} is not in a git repository that has a commit.\n${remedy}`, { cause });
  });
  const prefix = await git(folder, 'rev-parse', '--show-prefix');
  await git(folder, 'cat-file', '-e', `HEAD:${prefix}`).catch((cause: unknown) => {
    throw new Error(`Nothing in ${folder} is committed, so a worktree would not have it.\nCommit it first.`, {
      cause,
    });
  });
  return {
    repository: await git(folder, 'rev-parse', '--show-toplevel'),
    prefix,
    uncommitted: (await changedFiles(folder)).length > 0,
  };
}

/** How the committed project starts, if its package.json says. */
export async function usualStart({ repository, prefix }: Project): Promise<string | undefined> {
  const text = await git(repository, 'show', `HEAD:${prefix}package.json`).catch(() => '{}');
  const { scripts } = parsePackageFile(text);
  if (scripts?.start) return 'npm start';
  return scripts?.dev ? 'npm run dev' : undefined;
}

/** How to install a folder's dependencies, if it has any. Asked after the agent, which may have added some. */
export function usualSetup(folder: string): string | undefined {
  const has = (name: string): boolean => existsSync(join(folder, name));
  if (!has('package.json')) return undefined;
  const file = parsePackageFile(readFileSync(join(folder, 'package.json'), 'utf8'));
  if (Object.keys({ ...file.dependencies, ...file.devDependencies }).length === 0 && !file.workspaces) {
    return undefined;
  }
  if (has('pnpm-lock.yaml')) return 'pnpm install';
  return has('yarn.lock') ? 'yarn install' : 'npm install --no-save --no-audit --no-fund';
}

function parsePackageFile(text: string): PackageFile {
  try {
    return JSON.parse(text) as PackageFile;
  } catch (cause) {
    throw new Error('The project’s package.json is not valid JSON.\nMend it, or give --setup and --start.', {
      cause,
    });
  }
}
