import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll, git } from '../runtime/node/git.ts';
import type { Project } from './project.ts';
import type { Approach } from './report.ts';

export const STARTER_START = 'node server.js';

export const PREPARED_TASK = 'Make the board live: a new message appears in every open tab, with no reload.';

export const PREPARED_APPROACHES: readonly Approach[] = [
  { name: 'Polling', idea: 'the page keeps asking for news' },
  { name: 'SSE', idea: 'the server pushes events down an open response' },
];

/** Each spike gets a repository of its own, so that merging one winner cannot spoil the next lecture. */
export async function makeStarter(template: string, folder: string): Promise<Project> {
  const repository = join(folder, 'board');
  cpSync(template, repository, { recursive: true });
  // An agent may add a dependency. The template cannot hold this file, since npm leaves it out of a package.
  writeFileSync(join(repository, '.gitignore'), 'node_modules/\n');
  await git(repository, 'init', '--initial-branch=main');
  // The scripts' edits match text with plain line ends.
  await git(repository, 'config', 'core.autocrlf', 'input');
  await commitAll(repository, 'Start a board that updates on reload');
  return { repository, prefix: '', uncommitted: false };
}
