import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../package-root.ts';
import type { MediaContext } from './media.ts';
import { assetName } from './prepare-file.ts';

const known = new Map<string, { path: string; bytes: Uint8Array }>();

/** One of the files that `scripts/bundle-sandbox.ts` has made. */
export const readSandboxFile = (name: string): Buffer =>
  readFileSync(join(PACKAGE_ROOT, 'lib/sandbox', name));

/** Publishes such a file with the lecture, and returns its address. */
export function publishSandboxFile(name: string, { assets, base }: MediaContext): string {
  let file = known.get(name);
  if (!file) {
    const bytes = readSandboxFile(name);
    file = { path: assetName(bytes, extname(name)), bytes };
    known.set(name, file);
  }
  assets[file.path] = file.bytes;
  return base + file.path;
}
