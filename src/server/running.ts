import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseOrigin } from './addresses.ts';
import { type Access, classesUnderWay } from './api.ts';
import { dataFolder, devFolder, readKey, rehearsalFolder } from './data-folder.ts';
import { readIfThere, writeWhole } from './disk.ts';
import { isLocked } from './lock.ts';

/** What `server.json` says while a server runs. */
export interface ServerRecord {
  pid: number;
  workerdPid: number;
  /** Where this machine reaches it. */
  origin: string;
  lecture: string;
}

export interface RunningClass extends Access {
  lecture: string;
}

const recordFile = (data: string): string => join(data, 'server.json');

export function writeRecord(data: string, record: ServerRecord): void {
  writeWhole(recordFile(data), JSON.stringify(record));
}

export function removeRecord(data: string): void {
  rmSync(recordFile(data), { force: true });
}

/** For whoever holds the lock, or a copy of the folder: whether its last server never stopped cleanly. */
export const wasLeftRunning = (data: string): boolean => existsSync(recordFile(data));

/** A killed server leaves its record behind, and its port may be someone else's by now. */
export function readRecord(data: string): ServerRecord | undefined {
  const text = readIfThere(recordFile(data));
  const record = text && isLocked(data) ? (JSON.parse(text) as ServerRecord) : undefined;
  // The lock may be an export's, which holds it while it copies the folder.
  return record && isAlive(record.pid) ? record : undefined;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export function localClass(data: string): RunningClass | undefined {
  const record = readRecord(data);
  const key = readKey(data);
  return record && key ? { origin: record.origin, key, lecture: record.lecture } : undefined;
}

export function remoteAccess(url: string, data: string): Access {
  const origin = parseOrigin(url, '--url');
  const key = readKey(data);
  if (key) return { origin, key };
  throw new Error(
    `There is no presenter’s key in ${data}.\nRun this in the course that was deployed, or pass --data.`,
  );
}

/** The class under way: at `url` if given, or else on this machine, where that of `rehearse` or `dev` will do. */
export async function findRunningClass(where: {
  dir?: string;
  data?: string;
  url?: string;
}): Promise<RunningClass | undefined> {
  const data = dataFolder(where.dir, where.data);
  if (!where.url) return localClass(data) ?? localClass(rehearsalFolder(data)) ?? localClass(devFolder(data));
  const access = remoteAccess(where.url, data);
  const [open] = await classesUnderWay(access);
  return open && { ...access, lecture: open.lecture };
}
