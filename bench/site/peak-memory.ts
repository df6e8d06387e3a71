import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../../tests/support/folders.ts';

export type Env = Record<string, string>;

/** The peak memory of each Node process that `work` starts with this environment, added up. It needs Linux. */
export async function peakMemory(work: (env: Env) => Promise<unknown>): Promise<number> {
  const log = join(tempFolder(), 'peaks');
  // Not `maxRSS`, which a process inherits from whoever started it.
  const report = `import { appendFileSync, readFileSync } from 'node:fs';
    process.on('exit', () => appendFileSync(${JSON.stringify(log)}, readFileSync('/proc/self/status')));`;
  await work({ NODE_OPTIONS: `--import="data:text/javascript,${encodeURIComponent(report)}"` });
  const kilobytes = readFileSync(log, 'utf8').match(/(?<=VmHWM:\s+)\d+/g) ?? [];
  return kilobytes.reduce((sum, each) => sum + Number(each) * 1024, 0);
}
