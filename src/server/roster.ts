/** On a laptop the roster is a file, which needs no server to read or change. Each server is given it as it starts. */
import { join } from 'node:path';
import type { RosterEntry } from '../room/api/types.ts';
import { type Access, callApi } from './api.ts';
import { createDataFolder } from './data-folder.ts';
import { readIfThere, writeWhole } from './disk.ts';
import { localClass, remoteAccess } from './running.ts';

/** A data folder, or else the address of a deployed course and the folder that has its key. */
interface Place {
  data: string;
  url?: string;
}

const fileIn = (data: string): string => join(data, 'passcodes.json');

function readFile(data: string): RosterEntry[] | undefined {
  try {
    return JSON.parse(readIfThere(fileIn(data)) ?? 'null') ?? undefined;
  } catch (cause) {
    throw new Error(
      `${fileIn(data)} is damaged.\nDelete it, and give "lectern roster" the list that it last printed, which has the passcodes.`,
      { cause },
    );
  }
}

const send = (access: Access, students: RosterEntry[]): Promise<unknown> =>
  callApi(access, 'PUT', '/api/roster', { students });

export async function loadRoster({ data, url }: Place): Promise<RosterEntry[]> {
  return url ? callApi(remoteAccess(url, data), 'GET', '/api/roster') : (readFile(data) ?? []);
}

export async function saveRoster({ data, url }: Place, roster: RosterEntry[]): Promise<void> {
  if (!url) {
    createDataFolder(data);
    writeWhole(fileIn(data), JSON.stringify(roster));
  }
  const access = url ? remoteAccess(url, data) : localClass(data);
  if (access) await send(access, roster);
}

export async function giveRosterTo(access: Access, data: string): Promise<void> {
  const roster = readFile(data);
  if (roster) await send(access, roster);
}
