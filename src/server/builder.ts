// A process that builds one course and ends. The compilers leave more memory behind than a whole class needs.
import { withSavedWork } from '../lecture/saved-work.ts';
import { buildSite } from '../site/build/index.ts';
import { type Built, finishBuild } from './built.ts';

export interface BuildRequest {
  dir: string;
  data: string;
  early: string[];
  pdf: boolean;
}

export interface Finished {
  built: Built;
  sources: string[];
  usesAstro: boolean;
}

async function build(request: BuildRequest): Promise<Finished> {
  const site = await withSavedWork(request.dir, () => buildSite({ ...request, live: true }));
  if (request.pdf) await (await import('./pdf/downloads.ts')).addPdfs(site);
  return { built: await finishBuild(site), sources: site.sources, usesAstro: site.usesAstro };
}

const outcome = await build(JSON.parse(process.argv[2] ?? '') as BuildRequest).catch(
  (error: unknown) => error,
);
process.send?.(outcome, () => process.exit());
