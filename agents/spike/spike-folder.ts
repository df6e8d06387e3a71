import { mkdirSync, mkdtempSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stateFolder } from '../runtime/node/environment.ts';

export const RECORD = 'spike.json';

/** What a spike made, written before it is made, so that a clean-up after a crash knows it too. */
export interface SpikeRecord {
  repository: string;
  starter: boolean;
  worktrees: string[];
  /** By worktree, the ignored files that its set-up and the start of its app made. They can be made again. */
  generated?: Record<string, string[]>;
  /** Present while it runs. */
  pid?: number;
}

export const spikesFolder = (): string => stateFolder('spikes');

/** A new folder for one spike's worktrees. */
export function makeSpikeFolder(parentFolder: string): string {
  try {
    mkdirSync(parentFolder, { recursive: true });
    // Swedish dates are written year-month-day, so the folders sort by date.
    const today = new Date().toLocaleDateString('sv');
    return realpathSync(mkdtempSync(join(parentFolder, `${today}-`)));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const remedy = 'Set XDG_STATE_HOME to a folder that you may write to.';
    throw new Error(`Worktrees cannot be kept in ${parentFolder} (${code}).\n${remedy}`, { cause });
  }
}

export function writeRecord(folder: string, record: SpikeRecord): void {
  const draft = join(folder, `${RECORD}.tmp`);
  writeFileSync(draft, JSON.stringify(record));
  renameSync(draft, join(folder, RECORD));
}
