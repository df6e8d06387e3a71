/** The SQLite files in which workerd keeps Durable Objects. They are opened here only while it is stopped. */
import { globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { deserialize, serialize } from 'node:v8';
import type { RowEdits, Rows } from '../room/state/storage.ts';
import { ROOMS_FOLDER } from './worker-config.ts';

/** workerd names a file after a hash of the object's namespace and name. For the directory, those never change. */
const DIRECTORY_FILE = 'Directory/daf9ea7bc4d50e6ffa2e3b6fdf937eeaf706fc3b3b379a7ff5ba37516da88b03.sqlite';
/** Holds a namespace's alarms, and no rows. */
export const ALARMS_FILE = 'metadata.sqlite';
const SMALLEST_PAGE = 512;

export const directoryFile = (data: string): string => join(data, ROOMS_FOLDER, DIRECTORY_FILE);

export function filesIn(data: string, pattern: string): string[] {
  const folder = join(data, ROOMS_FOLDER);
  return globSync(pattern, { cwd: folder }).map((name) => join(folder, name));
}

function using<Result>(file: string, use: (database: DatabaseSync) => Result): Result {
  const database = new DatabaseSync(file);
  try {
    return use(database);
  } finally {
    // The last connection to close moves the -wal file's changes into the main file, and deletes it.
    database.close();
  }
}

export interface ReadOptions {
  /** An SQL `LIKE` pattern. */
  keys?: string;
  /** Checks every page of the file first. A file that was cut short is found either way. */
  thorough?: boolean;
}

/** Throws if the file is damaged. Each value is a string, as V8 serialises one. */
export function readFileRows(file: string, { keys = '%', thorough = false }: ReadOptions = {}): Rows {
  // SQLite would take it for a new database, and delete the -wal file beside it.
  if (statSync(file).size < SMALLEST_PAGE) throw new Error(`${file} has been cut short.`);
  return using(file, (database) => {
    if (thorough && database.prepare('PRAGMA quick_check').get()?.quick_check !== 'ok') {
      throw new Error(`${file} is damaged.`);
    }
    if (!database.prepare("SELECT 1 FROM sqlite_master WHERE name = '_cf_KV'").get()) return new Map();
    const rows = database.prepare('SELECT key, value FROM _cf_KV WHERE key LIKE ?').all(keys);
    return new Map(rows.map(({ key, value }) => [key as string, deserialize(value as Uint8Array) as string]));
  });
}

export function writeFileRows(file: string, edits: RowEdits): void {
  using(file, (database) => {
    database.exec(
      'BEGIN; CREATE TABLE IF NOT EXISTS _cf_KV (key TEXT PRIMARY KEY, value BLOB) WITHOUT ROWID',
    );
    const put = database.prepare('INSERT OR REPLACE INTO _cf_KV VALUES (?, ?)');
    const remove = database.prepare('DELETE FROM _cf_KV WHERE key = ?');
    for (const [key, row] of edits) {
      if (row === undefined) remove.run(key);
      else put.run(key, serialize(JSON.stringify(row)));
    }
    database.exec('COMMIT');
  });
}

/** Leaves each `.sqlite` file whole, with nothing in a `-wal` file that a backup might leave out. */
export function checkpoint(data: string): void {
  for (const log of filesIn(data, '*/*.sqlite-wal')) {
    using(log.replace(/-wal$/, ''), (database) => database.exec('PRAGMA wal_checkpoint(TRUNCATE)'));
  }
}
