/** Runs Astro for one of Lectern's commands. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { AstroInlineConfig } from 'astro';
import { PACKAGE_ROOT } from '../package-root.ts';
import type { AstroRequest } from './astro-process.ts';
import type { AstroJob, AstroResult } from './job.ts';
import { configFilesOf, sitePartsOf, srcDirOf } from './site-folder.ts';

const PROCESS = join(
  PACKAGE_ROOT,
  import.meta.url.endsWith('.ts') ? 'src/fragments/astro-process.ts' : 'lib/astro-process.js',
);

interface Workspace {
  /** Astro's working directory. */
  root: string;
  /** Removed after the build. */
  scratch: string;
  config: AstroInlineConfig;
}

/** The `node_modules` folder from which code in `dir` gets Astro. */
function modulesWithAstro(dir: string): string | undefined {
  const folders = createRequire(join(dir, 'package.json')).resolve.paths('astro') ?? [];
  return folders.find((folder) => existsSync(join(folder, 'astro')));
}

/** An Astro project builds in place, with its own config. Astro can write only below its working directory. */
function projectWorkspace(dir: string): Workspace {
  mkdirSync(join(dir, '.astro'), { recursive: true });
  const scratch = mkdtempSync(join(dir, '.astro', 'lectern-'));
  return { root: dir, scratch, config: { root: dir, outDir: scratch } };
}

/** A course with nothing installed borrows Lectern's Astro, and is not written to. */
function borrowedWorkspace(dir: string): Workspace {
  const modules = modulesWithAstro(PACKAGE_ROOT);
  if (!modules) throw new Error('This course needs Astro, which is not installed.\nRun "npm install astro".');
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'lectern-astro-')));
  symlinkSync(dirname(realpathSync(join(modules, 'astro'))), join(root, 'node_modules'), 'junction');
  const config = {
    root,
    configFile: false,
    srcDir: join(dir, srcDirOf(dir)),
    publicDir: join(dir, 'public'),
    cacheDir: join(root, 'cache'),
    vite: { cacheDir: join(root, 'cache/vite') },
  } as const;
  return { root, scratch: root, config };
}

export async function runAstro(job: AstroJob): Promise<AstroResult> {
  const dir = job.access.realDir;
  const isProject = configFilesOf(dir).length > 0 && modulesWithAstro(dir) !== undefined;
  const { root, scratch, config } = isProject ? projectWorkspace(dir) : borrowedWorkspace(dir);
  try {
    const child = fork(PROCESS, {
      cwd: root,
      env: { ...process.env, NODE_ENV: 'production', ASTRO_TELEMETRY_DISABLED: '1' },
      serialization: 'advanced',
      // Whatever a component prints goes to standard error, which leaves standard output to --json.
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    const closed = once(child, 'close');
    child.send({ job, config } satisfies AstroRequest);
    const [result] = (await Promise.race([once(child, 'message'), closed])) as [AstroResult | null];
    await closed;
    if (!result?.files)
      throw new Error('Astro stopped before it had finished.\nLook for code that calls process.exit().');
    const settings = [...sitePartsOf(dir), 'package.json'].map((part) => join(dir, part));
    return { ...result, sources: [...result.sources, ...settings] };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
