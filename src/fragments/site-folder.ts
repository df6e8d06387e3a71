/** What can be told of the Astro site around a course without loading Astro, which takes a second. */
import { existsSync, globSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isWithin } from '../lecture/file-access.ts';

/** The setting, and the first text in quotes on its line, as in `srcDir: './site'` or `srcDir: resolve('site')`. */
const SRC_DIR = /^(?![ \t]*(?:\/\/|\/?\*)).*?\bsrcDir\b(?:['"]?\s*[:=][^'"`,\n]*['"`]([^'"`$]+)['"`])?/m;

export function configFilesOf(dir: string): string[] {
  const names = ['mjs', 'js', 'ts', 'mts'].map((extension) => `astro.config.${extension}`);
  return names.filter((name) => existsSync(join(dir, name)));
}

function srcDirSetting(dir: string): RegExpExecArray | null {
  const [config] = configFilesOf(dir);
  return config ? SRC_DIR.exec(readFileSync(join(dir, config), 'utf8')) : null;
}

/** Astro's `srcDir`, from the course folder. If the config computes it, only Astro knows, and this gives `src`. */
export function srcDirOf(dir: string): string {
  return relative(dir, resolve(dir, srcDirSetting(dir)?.[1] ?? 'src'));
}

/** Where a site keeps what becomes its own pages. */
export const pageFoldersIn = (srcDir: string): string[] => [join(srcDir, 'pages'), join(srcDir, 'content')];

/** The paths, from the course folder, at which a change may change the site's own pages. */
export const sitePartsOf = (dir: string): string[] => [
  ...pageFoldersIn(srcDirOf(dir)),
  ...configFilesOf(dir),
];

export function mayHaveSitePages(dir: string): boolean {
  return srcDirSetting(dir) !== null || pageFoldersIn(join(dir, 'src')).some((folder) => existsSync(folder));
}

export function mayHaveOwnIndex(dir: string): boolean {
  const patterns = ['pages/index.*', 'pages/[[]...*', 'content/docs/index.*'];
  return globSync(patterns, { cwd: join(dir, srcDirOf(dir)) }).length > 0;
}

/** The files that a component or page may read without importing them, which Astro does not report. */
export function otherFilesIn(dir: string, data: string): string[] {
  return globSync(['**', '.env*'], { cwd: dir, exclude: ['**/node_modules', '*.pdf'], withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => resolve(dir, parentPath, name))
    .filter((path) => !isWithin(data, path))
    .sort();
}
