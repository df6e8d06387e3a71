import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { openFile, realPathOf, type FileAccess } from '../../lecture/file-access.ts';
import { type Content, contentOf } from '../../lecture/file-content.ts';
import { nameWithin } from '../../lecture/files.ts';
import { isLeftover } from '../../lecture/leftovers.ts';
import { createReporter, type Problem } from '../../lecture/problem.ts';

/**
 * The course's `public/` files by their path on the site. Dotfiles are passed over, and any other
 * file that the course may not read is left out with a warning.
 */
export function publicFiles(access: FileAccess, problems: Problem[]): [string, Content][] {
  const root = join(access.dir, 'public');
  const files: [string, Content][] = [];

  function visit(path: string, foldersAbove: (string | undefined)[]): void {
    const file = openFile(path, access);
    if (isLeftover(path)) {
      const cause = 'This is not published, since its name is that of a backup or a conflict copy.';
      createReporter(problems, nameWithin(access.dir, path)).warn(1, cause, 'Delete it, or rename it.');
    } else if (file.status === 'readable') {
      files.push([nameWithin(root, path), contentOf(file)]);
    } else if (file.status === 'refused') {
      const cause = `This is not published, since it ${file.reason}.`;
      createReporter(problems, nameWithin(access.dir, path)).warn(1, cause, file.remedy);
    } else if (file.status === 'folder') {
      const folder = realPathOf(path);
      // A symbolic link may lead back to a folder that is already being read.
      if (foldersAbove.includes(folder)) return;
      const names = readdirSync(path).filter((name) => !name.startsWith('.'));
      for (const name of names) visit(join(path, name), [...foldersAbove, folder]);
    }
  }

  // Starting with the course itself keeps a link to it from publishing all of it.
  visit(root, [access.realDir]);
  return files;
}
