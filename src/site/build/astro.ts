import { hash } from 'node:crypto';
import { readCache, writeCache } from '../../disk-cache.ts';
import { needsAstro, noResult, type AstroJob, type AstroResult } from '../../fragments/job.ts';
import { otherFilesIn } from '../../fragments/site-folder.ts';
import { type Fingerprint, fingerprint } from '../../fingerprint.ts';

/** Renders a course's fragments and the site's own pages. */
export type AstroRunner = (job: AstroJob) => Promise<AstroResult>;

export interface CachedAstro {
  job: string;
  stamp: string;
  result: AstroResult;
}

/** Leaves out lines, so that an edit which only moves a component does not run Astro again. */
function keyOf({ base, access, lectures, layout }: AstroJob): string {
  const json = JSON.stringify([base, access, layout, lectures], (key, value: unknown) => {
    if (key === 'line' || key === 'index') return undefined;
    return value instanceof Set ? [...value] : value;
  });
  return hash('sha256', json + JSON.stringify(lectures.map(({ frontMatter }) => frontMatter)));
}

/** Builds with Astro in a process of its own, unless there is nothing for it to do or nothing has changed. */
export async function buildWithAstro(
  job: AstroJob,
  cache: { astro?: CachedAstro },
  onDisk = false,
): Promise<AstroResult> {
  if (!needsAstro(job)) return noResult();
  const { realDir, dataFolders } = job.access;
  const name = `Astro's build of ${realDir}`;
  // What a page fetches, or takes from the clock, is kept no longer than the day.
  const key = keyOf(job) + (onDisk ? new Date().toDateString() : '');
  const fingerprintOf = ({ sources }: AstroResult): Fingerprint =>
    fingerprint(onDisk ? [...sources, ...otherFilesIn(realDir, dataFolders)] : sources);
  const last = onDisk ? readCache<CachedAstro>(name) : cache.astro;
  if (last?.job === key && last.stamp === fingerprintOf(last.result).hash) return last.result;

  const startedAt = Date.now();
  const result = await (await import('../../fragments/run-astro.ts')).runAstro(job);
  const { hash: stamp, changedAt } = fingerprintOf(result);
  // A file that was saved during the build may or may not be in it.
  if (result.problems.length === 0 && changedAt < startedAt) {
    cache.astro = { job: key, stamp, result };
    if (onDisk) writeCache(name, cache.astro);
  }
  return result;
}
