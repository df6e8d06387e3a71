import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';
import { PACKAGE_ROOT } from '../src/package-root.ts';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|notice|copying)/i;
const HEADING = 'The code beside this file includes parts of these packages, each under its own licence.';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

function packageFoldersIn(inputs: string[]): Set<string> {
  const bundled = inputs.flatMap((file) => PACKAGE_FOLDER.exec(file.replaceAll(sep, '/'))?.[0] ?? []);
  const folders = new Set(bundled.map((folder) => resolve(PACKAGE_ROOT, folder)));
  // Some packages come with their dependencies already inlined, where the bundler cannot see them.
  for (const folder of folders) {
    for (const name of Object.keys(manifestIn(folder).dependencies ?? {})) {
      const found = findPackageJSON(name, join(folder, 'package.json'));
      if (found) folders.add(dirname(found));
    }
  }
  return folders;
}

function noticeOf(folder: string): string {
  const { name, version, license = 'see below' } = manifestIn(folder);
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Writes the licences of the packages in a bundle beside it, as those licences require. */
export function writeLicences(outdir: string, inputs: string[]): void {
  const notices = new Set([...packageFoldersIn(inputs)].map(noticeOf).sort());
  writeFileSync(join(outdir, 'LICENCES.txt'), [HEADING, ...notices].join(`\n\n${'='.repeat(80)}\n`) + '\n');
}
