import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { DirectoryEntry } from '../room/api/directory.ts';
import type { PublishedRow } from '../room/api/publications.ts';
import type { ClassRow } from '../room/state/class-state.ts';
import { readRow, readRows, type RowEdits, type Rows } from '../room/state/storage.ts';
import { isCopyNewerThan, readPublishedCopy } from './published-copy.ts';
import {
  ALARMS_FILE,
  directoryFile,
  filesIn,
  readFileRows,
  writeFileRows,
  type ReadOptions,
} from './room-files.ts';
import { wasLeftRunning } from './running.ts';

const DAMAGED_FOLDER = 'damaged';
const ONE_PAGE = 4096;

export interface StoredClass extends DirectoryEntry {
  /** Its room's file, if that can be read. */
  file?: string;
}

export interface Repaired {
  classes: StoredClass[];
  /** Those that were not known to be damaged before. */
  newlyDamaged: StoredClass[];
}

interface Room {
  file: string;
  row: ClassRow;
  /** Its `-wal` file is missing, so its latest changes may be. */
  isBehind: boolean;
}

/**
 * Looks over a data folder before workerd opens it. A file that cannot be read is moved aside, and the directory
 * is brought into line with the rooms that are left, so that one bad file costs at most one class.
 */
export function repairData(data: string, thorough = false): Repaired {
  const isBehind = findMissingLogs(data);
  const copyIsLatest = isCopyNewerThan(data, directoryFile(data));
  for (const file of filesIn(data, `*/${ALARMS_FILE}`)) readOrSetAside(data, file, { thorough: true });

  const rooms = new Map<string, Room>();
  for (const file of filesIn(data, 'Room/*.sqlite').filter((each) => basename(each) !== ALARMS_FILE)) {
    const row = readClassRow(data, file, thorough);
    if (row) rooms.set(row.id, { file, row, isBehind: isBehind.has(file) && !row.ended });
  }

  const directory = directoryFile(data);
  const stored = (existsSync(directory) && readOrSetAside(data, directory, { thorough: true })) || new Map();
  const before = new Map(readRows<DirectoryEntry>(stored, 'class').map((entry) => [entry.id, entry]));
  const entries = new Map(before);
  const edits: RowEdits = new Map();
  if (stored.size === 0 || isBehind.has(directory) || (copyIsLatest && lacksPublished(data, stored)))
    restorePublications(data, stored, entries, edits);
  for (const { row } of rooms.values()) entries.set(row.id, entryFor(row, entries.get(row.id)));

  const classes = [...entries.values()].map((entry) => withDamage(entry, rooms.get(entry.id)));
  for (const entry of classes) {
    if (JSON.stringify(entry) !== JSON.stringify(before.get(entry.id))) edits.set(`class/${entry.id}`, entry);
  }
  if (edits.size > 0) {
    mkdirSync(dirname(directory), { recursive: true, mode: 0o700 });
    writeFileRows(directory, edits);
  }
  return {
    classes: classes.map((entry) => ({ ...entry, file: rooms.get(entry.id)?.file })),
    newlyDamaged: classes.filter(({ id, damage }) => damage && !before.get(id)?.damage),
  };
}

/** The files whose `-wal` was left out of a backup. This must look before any is opened, which tidies such signs away. */
function findMissingLogs(data: string): Set<string> {
  const files = filesIn(data, '*/*.sqlite');
  // A running workerd always has its alarms open, and until a clean stop they are all in that file's log.
  const neverStopped = files.some(
    (file) => basename(file) === ALARMS_FILE && statSync(file).size <= ONE_PAGE,
  );
  const allMissing = (neverStopped || wasLeftRunning(data)) && filesIn(data, '*/*-wal').length === 0;
  return new Set(
    files.filter((file) => allMissing || (existsSync(`${file}-shm`) && !existsSync(`${file}-wal`))),
  );
}

/** An ended class's file has not changed since it was last read, so only its length need be checked. */
function readClassRow(data: string, file: string, thorough: boolean): ClassRow | undefined {
  const row = readRow<ClassRow>(
    readOrSetAside(data, file, { keys: 'class', thorough }) ?? new Map(),
    'class',
  );
  const isSound =
    !row || row.ended || thorough || readOrSetAside(data, file, { keys: 'class', thorough: true });
  return isSound ? row : undefined;
}

function readOrSetAside(data: string, file: string, options: ReadOptions): Rows | undefined {
  try {
    return readFileRows(file, options);
  } catch (error) {
    if (!isDamage(error)) throw error;
    const folder = join(
      data,
      DAMAGED_FOLDER,
      new Date().toISOString().replace(/[:.]/g, '-'),
      basename(dirname(file)),
    );
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const path of [file, `${file}-wal`, `${file}-shm`].filter(existsSync)) {
      renameSync(path, join(folder, basename(path)));
    }
    return undefined;
  }
}

/** A full disk or a forbidden file is no fault of the file's. */
function isDamage(error: unknown): boolean {
  const [SQLITE_ERROR, SQLITE_CORRUPT, SQLITE_NOTADB] = [1, 11, 26];
  const { errcode, syscall } = error as { errcode?: number; syscall?: string };
  return errcode === undefined
    ? !syscall
    : [SQLITE_ERROR, SQLITE_CORRUPT, SQLITE_NOTADB].includes(errcode & 0xff);
}

function lacksPublished(data: string, stored: Rows): boolean {
  return Object.keys(readPublishedCopy(data) ?? {}).some((lecture) => !stored.has(`published/${lecture}`));
}

/** The copy in `published.json` is then the newer one. Each publication needs a class, by which to take it back. */
function restorePublications(
  data: string,
  stored: Rows,
  entries: Map<string, DirectoryEntry>,
  edits: RowEdits,
): void {
  const copy = readPublishedCopy(data);
  if (!copy) return;
  for (const { lecture } of readRows<PublishedRow>(stored, 'published'))
    edits.set(`published/${lecture}`, undefined);
  for (const [lecture, publication] of Object.entries(copy)) {
    edits.set(`published/${lecture}`, { lecture, publication } satisfies PublishedRow);
    const { class: id, startedAt } = publication;
    if (!entries.has(id))
      entries.set(id, { id, lecture, title: lecture, startedAt, activeAt: startedAt, code: '', version: 1 });
  }
}

function entryFor(row: ClassRow, known: DirectoryEntry | undefined): DirectoryEntry {
  const { id, lecture, title, startedAt, code, version, activeAt, ended } = row;
  const entry = { version, activeAt, ...known, id, lecture, title, startedAt, code };
  return { ...known, ...entry, endedAt: known?.endedAt ?? (ended ? activeAt : undefined) };
}

/** A damaged class is ended, so that it is never resumed. One whose file has been put back is whole again. */
function withDamage(entry: DirectoryEntry, room: Room | undefined): DirectoryEntry {
  const { endedAt = entry.activeAt } = entry;
  if (!room) return { ...entry, endedAt, damage: 'lost' };
  if (room.isBehind) return { ...entry, endedAt, damage: 'partial' };
  return entry.damage === 'lost' ? { ...entry, damage: undefined } : entry;
}

export function describeDamage({
  id,
  title,
  startedAt,
  damage,
}: Pick<StoredClass, 'id' | 'title' | 'startedAt' | 'damage'>): string {
  const name = `The class ${id} (${title}, ${new Date(startedAt).toLocaleDateString('sv')})`;
  return damage === 'lost'
    ? `${name} is damaged: its file is missing or cannot be read.\nFrom a backup, copy only what the data folder’s rooms/Room/ now lacks, with any -wal files. The other classes are not affected.`
    : `${name} may be incomplete: its -wal file is missing.\nCopy the data folder again, with the -wal files in rooms/, or after stopping Lectern.`;
}
