import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../package-root.ts';
import type { Variables } from '../room/api/types.ts';
import { writeWhole } from './disk.ts';
import { programPath } from './program-path.ts';

/** The banner is also what looks for updates. */
export const NO_CALLS_HOME = {
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
};

export function findWrangler(dir: string): string {
  const path = programPath(dir, 'wrangler') ?? programPath(PACKAGE_ROOT, 'wrangler');
  if (path) return path;
  throw new Error(
    'Deploying takes wrangler, Cloudflare’s own tool, which is not installed.\nRun "npm install --save-dev wrangler" where Lectern is installed, or in the course folder.',
  );
}

/** Uploads the project in `folder` with the key as a secret, and returns its address. A dry run has none. */
export async function runWrangler(
  wrangler: string,
  folder: string,
  { key, dryRun }: { key: string; dryRun?: boolean },
): Promise<string | undefined> {
  const secrets = join(folder, 'secrets.json');
  const output = join(folder, 'output.jsonl');
  // In a file, since any user of the machine can read a command line.
  writeWhole(secrets, JSON.stringify({ PRESENTER_KEY: key } satisfies Variables));
  const args = ['deploy', '--config', 'wrangler.json', '--secrets-file', secrets, '--outdir', 'upload'];
  const { failed } = await execa(process.execPath, [wrangler, ...args, ...(dryRun ? ['--dry-run'] : [])], {
    cwd: folder,
    env: { ...NO_CALLS_HOME, WRANGLER_OUTPUT_FILE_PATH: output },
    stdio: 'inherit',
    reject: false,
  });
  rmSync(secrets);
  if (failed) {
    throw new Error(
      'wrangler could not deploy.\nIts reason is above. If you are not signed in, run "npx wrangler login".',
    );
  }

  const lines = existsSync(output) ? readFileSync(output, 'utf8').trim().split('\n') : [];
  const targets = lines.flatMap((line) => (JSON.parse(line) as { targets?: string[] }).targets ?? []);
  return targets.find((target) => /^https?:\/\//.test(target));
}
