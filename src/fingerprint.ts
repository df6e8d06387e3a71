import { createHash } from 'node:crypto';
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

export interface Fingerprint {
  /** Differs once any of the files has been changed, added or removed. */
  hash: string;
  /** When the latest of them changed. */
  changedAt: number;
}

/** Sums up files and whole folders without reading them. Paths need not exist. */
export function fingerprint(paths: string[], skip = /(^\.|^node_modules$)/): Fingerprint {
  const hash = createHash('sha256');
  const folders = new Set<string>();
  let changedAt = 0;

  function visit(path: string): void {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile()) {
      hash.update(`${path} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}\n`);
      changedAt = Math.max(changedAt, stats.ctimeMs);
    }
    if (!stats?.isDirectory()) return;
    // A link may lead back to a folder that is already being read. Its id will not tell: on Windows, ids are too
    // large for a number to keep apart.
    const folder = realpathSync.native(path);
    if (folders.has(folder)) return;
    folders.add(folder);
    for (const name of readdirSync(path).sort()) if (!skip.test(name)) visit(join(path, name));
  }

  paths.forEach(visit);
  return { hash: hash.digest('hex'), changedAt };
}
