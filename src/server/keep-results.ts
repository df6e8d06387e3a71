import { join } from 'node:path';
import type { Report } from '../room/api/types.ts';
import { snapshotRows } from '../room/state/snapshot.ts';
import { type Access, callApi, classesUnderWay } from './api.ts';
import { readIfThere } from './disk.ts';
import type { StoredClass } from './repair.ts';
import { readFileRows, writeFileRows } from './room-files.ts';
import { BUNDLE_FILE, codeOf, isFormat1 } from './worker-config.ts';
import { withServer } from './workerd.ts';

/** The same as `keepResults`, for a server that is running and is about to be given other code. */
export async function storeReports(access: Access): Promise<void> {
  for (const { id } of await classesUnderWay(access)) await callApi(access, 'GET', `/api/classes/${id}`);
}

/**
 * A class's results are worked out by its widgets' rules, which the next server may lack. So before other code
 * takes over, the server that last ran reports on each class that has no final results. A room stores any report
 * that it gives.
 */
export async function keepResults(data: string, classes: StoredClass[], nextBundle: string): Promise<void> {
  const unsettled = classes.filter(({ outcome, file }) => file && !outcome);
  const last = unsettled.length > 0 ? readIfThere(join(data, BUNDLE_FILE)) : undefined;
  if (!last || codeOf(last) === codeOf(nextBundle)) return;

  const reports = await withServer(data, last, (access) =>
    Promise.all(unsettled.map(({ id }) => callApi<Report>(access, 'GET', `/api/classes/${id}`))),
  );
  if (!isFormat1(last)) return;
  // Format 1 stored no reports, so they are written for it.
  for (const [index, { results, lost }] of reports.entries()) {
    const { file = '' } = unsettled[index] ?? {};
    const snapshot = { results, lost, kinds: [], final: false };
    writeFileRows(file, snapshotRows(snapshot, readFileRows(file, { keys: 'snapshot/%' })));
  }
}
