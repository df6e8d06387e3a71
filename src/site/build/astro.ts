import { hash } from 'node:crypto';
import { needsAstro, noResult, type AstroJob, type AstroResult } from '../../fragments/job.ts';
import { fingerprint } from '../../fingerprint.ts';

/** Renders a course's fragments and the site's own pages. */
export type AstroRunner = (job: AstroJob) => Promise<AstroResult>;

export interface CachedAstro {
  job: string;
  stamp: string;
  result: AstroResult;
}

/** Leaves out lines, so that an edit which only moves a component does not run Astro again. */
function keyOf({ base, access, lectures, layout }: AstroJob): string {
  const json = JSON.stringify([base, access.include, layout, lectures], (key, value: unknown) =>
    key === 'line' || key === 'index' ? undefined : value,
  );
  return hash('sha256', json + JSON.stringify(lectures.map(({ frontMatter }) => frontMatter)));
}

/** Builds with Astro in a process of its own, unless there is nothing for it to do or nothing has changed. */
export async function buildWithAstro(job: AstroJob, cache: { astro?: CachedAstro }): Promise<AstroResult> {
  if (!needsAstro(job)) return noResult();
  const key = keyOf(job);
  const last = cache.astro;
  if (last?.job === key && last.stamp === fingerprint(last.result.sources).hash) return last.result;

  const startedAt = Date.now();
  const result = await (await import('../../fragments/run-astro.ts')).runAstro(job);
  const { hash: stamp, changedAt } = fingerprint(result.sources);
  // A file that was saved during the build may or may not be in it.
  if (result.problems.length === 0 && changedAt < startedAt) cache.astro = { job: key, stamp, result };
  return result;
}
