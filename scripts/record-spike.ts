// Runs the prepared spike for real, and keeps its report for slides to show when no spike has been run:
//   node scripts/record-spike.ts
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { planFrom } from '../agents/cli/spike/plan.ts';
import { PACKAGE_ROOT } from '../src/package-root.ts';
import { startSpike } from '../agents/spike/spike.ts';

const RECORDING = join(PACKAGE_ROOT, 'demos/lib/spike-run/recording.json');

const parentFolder = mkdtempSync(join(tmpdir(), 'lectern-recording-'));
const stopping = new AbortController();
const noClass = (): Promise<string> => Promise.reject(new Error('A recording has no class.'));
const plan = await planFrom(undefined, { starter: true, port: 4001, timeout: 60 }, noClass);
const spike = await startSpike({ ...plan, parentFolder }, { stop: stopping.signal });
await spike.ready;
stopping.abort();
await spike.ended;
rmSync(parentFolder, { recursive: true });

const report = spike.report();
const failed = report.sides.find(({ phase }) => phase !== 'stopped');
if (failed) throw new Error(`${failed.name} failed, so the recording is unchanged. ${failed.problem}`);
const sides = report.sides.map(({ worktree, ...side }) => side);
const json = JSON.stringify({ ...report, id: 'recording', startedAt: 0, sides });
writeFileSync(RECORDING, await format(json, { ...(await resolveConfig(RECORDING)), filepath: RECORDING }));
console.log(`Recorded the starter's spike in ${RECORDING}`);
