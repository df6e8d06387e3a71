import { existsSync, globSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeWorktree } from '../runtime/node/worktrees.ts';
import { messageOf } from '../runtime/text.ts';
import { RECORD, type SpikeRecord } from './spike-folder.ts';

export interface CleanUp {
  removed: string[];
  kept: { worktree: string; why: string }[];
}

/** Removes the worktrees of the chosen spikes. Branches stay, and so does any worktree with work in it. */
export async function cleanUp(
  parentFolder: string,
  chosen: (record: SpikeRecord) => boolean,
): Promise<CleanUp> {
  const result: CleanUp = { removed: [], kept: [] };
  for (const name of globSync(`*/${RECORD}`, { cwd: parentFolder }).sort()) {
    const file = join(parentFolder, name);
    const record = JSON.parse(readFileSync(file, 'utf8')) as SpikeRecord;
    if (!chosen(record)) continue;
    const left: string[] = [];
    for (const worktree of record.worktrees) {
      const existed = existsSync(worktree);
      const why = await remove(record, worktree).catch(messageOf);
      if (why) {
        left.push(worktree);
        result.kept.push({ worktree, why });
      } else if (existed) result.removed.push(worktree);
    }
    if (left.length > 0) continue;
    rmSync(file);
    // The starter's repository is in here too, and stays for the sake of its branches.
    if (readdirSync(dirname(file)).length === 0) rmdirSync(dirname(file));
  }
  return result;
}

/** Returns the reason if the worktree has to stay. */
async function remove(
  { repository, pid, generated }: SpikeRecord,
  path: string,
): Promise<string | undefined> {
  if (pid && isAlive(pid)) return `Its spike is still running, as process ${pid}.`;
  if (!existsSync(path)) {
    // Git may still list it, if its folder was deleted by hand.
    await removeWorktree({ repository, path }).catch(() => undefined);
    return undefined;
  }
  await removeWorktree({ repository, path }, generated?.[path]);
  return undefined;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
