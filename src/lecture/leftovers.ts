/** Files that other programs leave beside a course's own. They hold old or private text, so are not published. */
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** As Dropbox, Nextcloud and Syncthing name them. */
const CONFLICT_COPY = /[Cc]onflicted [Cc]opy|\.sync-conflict-\d/;
/** What OneDrive and git's merge tools add to a name. An author may write the same, as in BYO-LAPTOP-POLICY.md. */
const CONFLICT_SUFFIX = /-(?:DESKTOP|LAPTOP)-[A-Z\d]{5,}(?:-\d+)?|_(?:BASE|LOCAL|REMOTE|BACKUP)_\d+(?=\.)/;
const BACKUP = /^~\$|^#.*#$|~$|\.(?:bak|orig|swp)$/i;

export function isConflictCopy(path: string): boolean {
  const name = basename(path);
  const original = name.replace(CONFLICT_SUFFIX, '');
  return CONFLICT_COPY.test(name) || (original !== name && existsSync(join(dirname(path), original)));
}

export const isBackup = (path: string): boolean => BACKUP.test(basename(path));
export const isLeftover = (path: string): boolean => isConflictCopy(path) || isBackup(path);
