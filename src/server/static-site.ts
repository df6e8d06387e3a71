import { filesOver } from '../lecture/file-content.ts';
import { resolve } from 'node:path';
import { describeProblem } from '../lecture/problem.ts';
import { withSavedWork } from '../lecture/saved-work.ts';
import { type BuildOptions, buildSite, type Site } from '../site/build/index.ts';
import { withheldIn } from '../site/build/withheld.ts';
import { describeNextRelease } from './releases.ts';
import { sharedResultsIn } from './stored-classes.ts';
import { withTallies } from './tallies.ts';

type Options = Pick<BuildOptions, 'dir' | 'base' | 'pdf' | 'astro'> & { data: string };

/** GitHub's limit, which is among the more generous. */
const LARGEST_USUAL_FILE = 100_000_000;

const oversizedIn = ({ files }: Site): string[] =>
  filesOver(LARGEST_USUAL_FILE, files).map(
    (file) =>
      `${file} is larger than many hosts allow.\nIf yours refuses it, make it smaller or put it on a video site.`,
  );

/** A site for any web host, and what to tell whoever is publishing it. */
export async function buildStaticSite(options: Options): Promise<{ site: Site; messages: string[] }> {
  const shared = sharedResultsIn(options.data).then((own) => withTallies(options.dir, own));
  // The stored classes are read while the course compiles.
  const building = withSavedWork(resolve(options.dir), () => buildSite({ ...options, live: false, shared }));
  const [site] = await Promise.all([building, shared]);
  if (options.pdf) await (await import('./pdf/downloads.ts')).addPdfs(site);
  const next = describeNextRelease(site.upcoming, site.course.timeZone, 'Build');
  return {
    site,
    messages: [
      ...site.warnings.map(describeProblem),
      ...withheldIn(site),
      ...oversizedIn(site),
      ...(next ? [next] : []),
    ],
  };
}
