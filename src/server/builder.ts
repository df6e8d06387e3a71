// A process that builds one course and ends. The compilers leave more memory behind than a whole class needs.
import { buildSite } from '../site/build/index.ts';
import { type Built, finishBuild } from './built.ts';

export interface Finished {
  built: Built;
  sources: string[];
}

async function build(dir: string, data: string | undefined): Promise<Finished> {
  const site = await buildSite({ dir, data, live: true });
  return { built: await finishBuild(site), sources: site.sources };
}

const outcome = await build(process.argv[2] ?? '.', process.argv[3]).catch((error: unknown) => error);
process.send?.(outcome, () => process.exit());
