/** Files that other programs leave beside a course's own. They hold old or private text, so none is published. */

/** As Dropbox, Nextcloud, Syncthing, OneDrive and git's merge tools name them. */
const CONFLICT_COPY =
  /[Cc]onflicted [Cc]opy|\.sync-conflict-\d|-(?:DESKTOP|LAPTOP)-[A-Z\d]{5,}|_(?:BASE|LOCAL|REMOTE|BACKUP)_\d+\./;
const BACKUP = /^~\$|^#.*#$|~$|\.(?:bak|orig|swp)$/i;

export const isConflictCopy = (name: string): boolean => CONFLICT_COPY.test(name);
export const isLeftover = (name: string): boolean => isConflictCopy(name) || BACKUP.test(name);
