/** A bundle is made again only if one of the files that went into it has changed. */
import { existsSync, readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { BuildOptions, Metafile } from 'esbuild';
import { readCache, writeCache } from '../../disk-cache.ts';
import { fingerprint } from '../../fingerprint.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';

export interface Bundled {
  outputFiles: { path: string; contents: Uint8Array }[];
  /** The files that were read. */
  inputs: string[];
  outputs: Record<string, Pick<Metafile['outputs'][string], 'entryPoint' | 'cssBundle' | 'imports'>>;
}

interface Kept {
  bundled: Bundled;
  stamp: string;
}

/** A new file can change what an import finds, so the names of the inputs' neighbours count too. */
function stampOf(inputs: string[]): { stamp: string; changedAt: number } {
  const { hash, changedAt } = fingerprint(inputs);
  const folders = [...new Set(inputs.map((input) => dirname(input)))].filter((folder) => existsSync(folder));
  return { stamp: [hash, ...folders.flatMap((folder) => readdirSync(folder))].join('/'), changedAt };
}

/** A plugin counts by its name, which must therefore hold whatever it was made with. */
export async function bundleOrReuse(options: BuildOptions): Promise<Bundled> {
  const key = JSON.stringify(options);
  const kept = readCache<Kept>(key);
  if (kept && kept.stamp === stampOf(kept.bundled.inputs).stamp) return kept.bundled;

  const startedAt = Date.now();
  const { build } = await import('esbuild');
  const [{ outputFiles, metafile }, { lowerLightDark }] = await Promise.all([
    build({ ...options, write: false, metafile: true }),
    import('../../lecture/styles/light-dark.ts'),
  ]);
  const outputs = Object.entries(metafile.outputs).map(([path, { entryPoint, cssBundle, imports }]) => [
    path,
    { entryPoint, cssBundle, imports },
  ]);
  const bundled: Bundled = {
    outputFiles: outputFiles.map((file) => ({
      path: file.path,
      contents: file.path.endsWith('.css') ? Buffer.from(lowerLightDark(file.text)) : file.contents,
    })),
    inputs: Object.keys(metafile.inputs).map((input) =>
      resolve(PACKAGE_ROOT, input.replace(/\?\w+$| with \{.*/, '')),
    ),
    outputs: Object.fromEntries(outputs),
  };
  const { stamp, changedAt } = stampOf(bundled.inputs);
  // A file that was saved meanwhile may or may not be in the bundle.
  if (changedAt < startedAt) writeCache(key, { bundled, stamp } satisfies Kept);
  return bundled;
}

export const textOf = ({ outputFiles }: Bundled): string =>
  new TextDecoder().decode(outputFiles[0]?.contents);
