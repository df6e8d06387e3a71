import { join } from 'node:path';
import type { Report } from '../room/api/types.ts';
import { snapshotEdits } from '../room/state/snapshot.ts';
import { type Access, callApi, classesUnderWay } from './api.ts';
import { readIfThere } from './disk.ts';
import type { StoredClass } from './repair.ts';
import { readFileRows, writeFileRows } from './room-files.ts';
import { BUNDLE_FILE, codeOf, isFormat1 } from './worker-config.ts';
import { withServer } from './workerd.ts';

const storeSnapshot = (access: Access, id: string): Promise<void> =>
  callApi(access, 'POST', `/api/classes/${id}/snapshot`);

/** The same as `keepResults`, for a server that is running and is about to be given other code. */
export async function storeSnapshots(access: Access): Promise<void> {
  for (const { id } of await classesUnderWay(access)) await storeSnapshot(access, id);
}

/** Format 1 stored no results, so its reports are written for it. */
async function keepFormat1Results(data: string, bundle: string, classes: StoredClass[]): Promise<void> {
  const reports = await withServer(data, bundle, (access) =>
    Promise.all(classes.map(({ id }) => callApi<Report>(access, 'GET', `/api/classes/${id}`))),
  );
  for (const [index, { results, lost }] of reports.entries()) {
    const { file = '' } = classes[index] ?? {};
    const snapshot = { results, lost, kinds: [], final: false };
    writeFileRows(file, snapshotEdits(snapshot, readFileRows(file, { keys: 'snapshot/%' })));
  }
}

/**
 * A class's results are worked out by its widgets' rules, which the next server may lack. So before other code
 * takes over, the server that last ran stores those of each class that has no final results.
 */
export async function keepResults(data: string, classes: StoredClass[], nextBundle: string): Promise<void> {
  const unsettled = classes.filter(({ outcome, file }) => file && !outcome);
  const last = unsettled.length > 0 ? readIfThere(join(data, BUNDLE_FILE)) : undefined;
  if (!last || codeOf(last) === codeOf(nextBundle)) return;
  if (isFormat1(last)) return keepFormat1Results(data, last, unsettled);
  await withServer(data, last, (access) => Promise.all(unsettled.map(({ id }) => storeSnapshot(access, id))));
}
