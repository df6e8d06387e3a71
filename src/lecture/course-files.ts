/** Finds a course's lectures and pages, and the files beside them that nothing uses. */
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { openFile, realPathOf, type FileAccess } from './file-access.ts';
import { exists, nameWithin } from './files.ts';
import { isBackup, isConflictCopy, isLeftover } from './leftovers.ts';
import { LECTURE_EXTENSION } from './names.ts';
import { createReporter, type Problem } from './problem.ts';

export const byNumber = new Intl.Collator('en', { numeric: true }).compare;

const isLecture = (name: string): boolean => LECTURE_EXTENSION.test(name);
const isPage = (name: string): boolean => /\.mdx?$/i.test(name);
/** Names that start with a dot, an underscore or an editor's mark are never lectures or pages, and nor are leftovers. */
const isSetAside = (path: string): boolean =>
  /^(?:[._~#]|readme\.md$)/i.test(basename(path)) || isLeftover(path);
/** Notepad adds .txt to a name, and Windows then hides it. */
const isMisnamed = (name: string): boolean => /\.(?:markdown|mdx?\.txt)$/i.test(name);

/** The files in a folder and below it, in order. Dotfiles are left out. */
function filesUnder(
  folder: string,
  access: FileAccess,
  above: (string | undefined)[] = [access.realDir],
): string[] {
  const real = realPathOf(folder);
  // A symbolic link may lead back to a folder that is already being read.
  if (openFile(folder, access).status !== 'folder' || above.includes(real)) return [];
  const names = readdirSync(folder).filter((name) => !name.startsWith('.') && name !== 'node_modules');
  return names.sort(byNumber).flatMap((name) => {
    const path = join(folder, name);
    return exists(openFile(path, access)) ? [path] : filesUnder(path, access, [...above, real]);
  });
}

function namesIn(folder: string, access: FileAccess): string[] {
  const names = realPathOf(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => !isSetAside(join(folder, name)) && exists(openFile(join(folder, name), access)))
    .sort(byNumber);
}

export function lectureFiles(access: FileAccess, hasPages: boolean, problems: Problem[]): string[] {
  const folder = join(access.dir, 'slides');
  const names = namesIn(folder, access).filter(isLecture);
  if (names.length === 0 && !hasPages) {
    const stray = namesIn(access.dir, access).find(isLecture);
    const remedy = `${stray ? `Move ${stray} and its images into` : 'Put a .mdx or .md file in'} slides/, or start a course with "lectern init DIR".`;
    createReporter(problems, 'slides').error(1, `There is no lecture in ${folder}.`, remedy);
  }
  return names.map((name) => join(folder, name));
}

export function pageFiles(access: FileAccess, problems: Problem[]): string[] {
  const folder = join(access.dir, 'pages');
  const file = openFile(folder, access);
  if (file.status === 'refused')
    createReporter(problems, 'pages').error(1, `This folder ${file.reason}.`, file.remedy);
  const isInUse = (path: string): boolean => path === folder || (!isSetAside(path) && isInUse(dirname(path)));
  return filesUnder(folder, access).filter((path) => isPage(path) && isInUse(path));
}

/** Names each file in slides/ and pages/ that is not among `used`, since its author may think it published. */
export function reportUnused(used: string[], access: FileAccess, problems: Problem[]): void {
  const usedFiles = new Set(used.map(realPathOf));
  const named = new Set(problems.map(({ file }) => file));
  for (const folder of ['slides', 'pages']) {
    for (const path of filesUnder(join(access.dir, folder), access)) {
      const name = basename(path);
      if (usedFiles.has(realPathOf(path)) || isBackup(path) || /^(?:thumbs\.db|desktop\.ini)$/i.test(name))
        continue;
      const file = nameWithin(access.dir, path);
      if (named.has(file)) continue;
      const reporter = createReporter(problems, file);
      const kind = folder === 'slides' ? 'lecture' : 'page';
      if (isConflictCopy(path)) {
        reporter.warn(
          1,
          'This is a conflict copy, so it is left out.',
          'Take what you want from it, and delete it.',
        );
      } else if (isMisnamed(name)) {
        reporter.warn(1, `This file is not read as a ${kind}.`, 'Rename it so that it ends in .md or .mdx.');
      } else if (isPage(name)) {
        const where = folder === 'slides' ? 'A lecture goes in slides/ itself, and its' : 'A page’s';
        reporter.notice(
          1,
          `This file is not used as a ${kind}.`,
          `${where} name cannot be README or start with _.`,
          'unused-file',
        );
      } else {
        reporter.notice(
          1,
          'This file is not used, so it is not published.',
          'Link to it, move it to public/, or delete it.',
          'unused-file',
        );
      }
    }
  }
}
