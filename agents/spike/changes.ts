import { git } from '../runtime/node/git.ts';
import type { Worktree } from '../runtime/node/worktrees.ts';
import type { Diff } from './report.ts';

const LONGEST_PATCH = 30_000;
const MOST_LINES_IN_A_FILE = 2000;
const MOST_FILES = 40;
const PLAIN_DIFF = ['--no-ext-diff', '--no-textconv', '--no-color', '--no-renames', '--no-relative'];

/** All that the branch has changed, with as much of the patch as anyone would read on a slide. */
export async function diffOf({ path, base }: Worktree): Promise<Diff> {
  const diff = (...args: string[]): Promise<string> =>
    git(path, '--literal-pathspecs', 'diff', ...PLAIN_DIFF, base, 'HEAD', ...args);
  const files = [...(await diff('--numstat', '-z')).matchAll(/(\S+)\t(\S+)\t([^\0]+)\0/g)].map(
    // A binary file has dashes for its counts.
    ([, added, removed, name = '']) => ({ name, added: Number(added) || 0, removed: Number(removed) || 0 }),
  );
  // A lock file or a bundle would crowd out the design.
  const shown = files
    .filter(({ name, added, removed }) => added + removed <= MOST_LINES_IN_A_FILE && !/\block\b/.test(name))
    .slice(0, MOST_FILES)
    .map(({ name }) => name);
  const patch =
    shown.length > 0 ? await diff('--unified=1', '--src-prefix=a/', '--dst-prefix=b/', '--', ...shown) : '';
  const tooLong = patch.length > LONGEST_PATCH;
  return {
    files: files.length,
    added: files.reduce((sum, { added }) => sum + added, 0),
    removed: files.reduce((sum, { removed }) => sum + removed, 0),
    patch: tooLong ? patch.slice(0, patch.lastIndexOf('\n', LONGEST_PATCH)) : patch,
    cut: tooLong || shown.length < files.length,
  };
}
