import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

const SQLITE_BUSY = 5;

/** Long enough for a server that was just told to stop. */
const WAIT_MS = 1500;

const lockFile = (data: string): string => join(data, 'lock');

/**
 * Takes the data folder for this process, and returns the way to give it back, or nothing if it is taken.
 * SQLite is here for its file lock: the system drops it when a process dies, so it is never stale.
 */
export function lockData(data: string, waitMs = WAIT_MS): (() => void) | undefined {
  const database = new DatabaseSync(lockFile(data), { timeout: waitMs });
  try {
    database.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return () => database.close();
  } catch (error) {
    database.close();
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined;
    throw error;
  }
}

export function isLocked(data: string): boolean {
  if (!existsSync(lockFile(data))) return false;
  const unlock = lockData(data, 0);
  unlock?.();
  return !unlock;
}
