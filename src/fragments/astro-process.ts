// A process that runs one Astro build and ends. Astro reads its working directory, and never frees its memory.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AstroInlineConfig, AstroIntegration } from 'astro';
import { problemsOf } from './failure.ts';
import { noResult, type AstroJob, type AstroResult } from './job.ts';
import { takeOutput } from './output.ts';
import { fragmentRoutes } from './routes.ts';
import { pageFoldersIn } from './site-folder.ts';
import { FragmentModules } from './vite-plugin.ts';

export interface AstroRequest {
  job: AstroJob;
  config: AstroInlineConfig;
}

/** Notes which files the site is made from, and where it ends up. */
function observer(dir: string, seen: { sources: Set<string>; out: string }): AstroIntegration {
  return {
    name: 'lectern:observer',
    hooks: {
      'astro:config:setup'({ config, updateConfig }) {
        // Lectern publishes the course's public/ itself, by its own rule for files.
        const copyPublicDir = fileURLToPath(config.publicDir) !== join(dir, 'public/');
        const plugin = {
          name: 'lectern:observer',
          configEnvironment: (name: string) => (name === 'client' ? { build: { copyPublicDir } } : undefined),
          moduleParsed({ id }: { id: string }) {
            const isOwn = isAbsolute(id) && !/[\\/](?:node_modules|\.astro)[\\/]/.test(id);
            if (isOwn) seen.sources.add(id.replace(/\?.*/, ''));
          },
        };
        updateConfig({ vite: { plugins: [plugin] } });
      },
      'astro:config:done'({ config }) {
        for (const folder of pageFoldersIn(fileURLToPath(config.srcDir))) seen.sources.add(folder);
      },
      'astro:build:done': ({ dir: out }) => void (seen.out = fileURLToPath(out)),
    },
  };
}

async function build({ job, config }: AstroRequest): Promise<AstroResult> {
  const { realDir } = job.access;
  const modules = new FragmentModules();
  modules.putAll(job);
  const seen = { sources: new Set<string>(), out: '' };
  try {
    // The site's own Astro, which its config and integrations were written for.
    const entry = createRequire(join(process.cwd(), 'package.json')).resolve('astro');
    const astro = (await import(pathToFileURL(entry).href)) as typeof import('astro');
    const integrations = [fragmentRoutes(modules, job.lectures.length), observer(realDir, seen)];
    await astro.build({ ...config, base: job.base, logLevel: 'silent', integrations });
    return { ...takeOutput(seen.out, job, modules), sources: [...seen.sources] };
  } catch (error) {
    if (process.env.LECTERN_DEBUG) console.error(error);
    return {
      ...noResult(problemsOf(error, realDir, modules)),
      sources: [...seen.sources, ...modules.imported.keys()],
    };
  }
}

process.on('disconnect', () => process.exit());
const [request] = (await once(process, 'message')) as [AstroRequest];
process.send?.(await build(request), () => process.exit());
