import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { SharedResults } from '../room/api/types.ts';
import { readIfThere, writeWhole } from './disk.ts';

type Published = SharedResults['published'];

const copyFile = (data: string): string => join(data, 'published.json');

/** A readable copy of what is published, which outlives damage to the directory. Nothing if it is damaged itself. */
export function readPublishedCopy(data: string): Published | undefined {
  try {
    return JSON.parse(readIfThere(copyFile(data)) ?? '') as Published;
  } catch {
    return undefined;
  }
}

/** Whether the copy was written after the last change to a database. */
export function isCopyNewerThan(data: string, database: string): boolean {
  const writtenAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return writtenAt(copyFile(data)) > Math.max(writtenAt(database), writtenAt(`${database}-wal`));
}

export function writePublishedCopy(data: string, published: Published): void {
  writeWhole(copyFile(data), JSON.stringify(published));
}
