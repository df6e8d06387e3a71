/** Lectern is on no registry, so a new course must be told where this copy of it can be had. */
import { globSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'tar';
import manifest from '../../../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../../package-root.ts';
import { readIfThere } from '../../server/disk.ts';

const TARBALL = `vendor/lectern-${manifest.version}.tgz`;

/** The git URL and commit that npm installed this copy from, if it did. */
function gitSource(): string | undefined {
  const record = JSON.parse(readIfThere(join(PACKAGE_ROOT, '../.package-lock.json')) ?? '{}') as {
    packages?: Record<string, { resolved?: string }>;
  };
  const resolved = record.packages?.['node_modules/lectern']?.resolved;
  // A password in it would be handed on with the course.
  return resolved?.startsWith('git') && !URL.parse(resolved)?.password ? resolved : undefined;
}

/** What `npm pack` would take. That command would also build the package again, which an installed copy cannot. */
function packagedFiles(): string[] {
  const wanted = manifest.files.filter((pattern) => !pattern.startsWith('!'));
  const exclude = manifest.files
    .filter((pattern) => pattern.startsWith('!'))
    .map((pattern) => pattern.slice(1));
  const patterns = ['package.json', 'README.md', ...wanted.flatMap((pattern) => [pattern, `${pattern}/**`])];
  const paths = globSync(patterns, { cwd: PACKAGE_ROOT, exclude });
  return paths.filter((path) => statSync(join(PACKAGE_ROOT, path)).isFile()).sort();
}

/** Returns what goes under `dependencies`, having first put a tarball in the course if that is what it names. */
export async function provideLectern(dir: string): Promise<string> {
  const git = gitSource();
  if (git) return git;
  mkdirSync(join(dir, 'vendor'), { recursive: true });
  await create(
    {
      file: join(dir, TARBALL),
      cwd: PACKAGE_ROOT,
      prefix: 'package',
      gzip: true,
      portable: true,
      follow: true,
    },
    packagedFiles(),
  );
  return `file:${TARBALL}`;
}
