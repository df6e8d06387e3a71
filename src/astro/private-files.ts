/** Vite's dev server gives anyone any file in a project, unless it is on a list. */
import { globSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { unescape } from 'node:querystring';
import type { ViteDevServer } from 'vite';
import { toViteId } from '../fragments/modules.ts';
import { DATA_FOLDER_MARKS, isWithin, realPathOf } from '../lecture/file-access.ts';
import type { CourseInSite } from './course.ts';

/** Naming any file replaces Vite's own list, which is this. */
export const VITE_DENIES = [
  '.env',
  '.env.*',
  '*.{crt,pem,key,p12,pfx,cer,der}',
  '.npmrc',
  '.yarnrc.yml',
  '**/.git/**',
];

/** With the editors' copies of it, such as `a.mdx~` and `.a.mdx.swp`. */
const MARKDOWN = '*.{md,qmd,rmd,markdown}*';

/** A folder as the start of a pattern, both as it is named and as it really is. */
function patternsFor(folder: string): string[] {
  const paths = new Set([folder, realPathOf(folder) ?? folder]);
  return [...paths].map((path) =>
    toViteId(join(path, '.'))
      .replace(/\/$/, '')
      .replace(/[()[\]{}*?!+@|]/g, '\\$&'),
  );
}

/** The data folder, and any other that `--data` has made in the course. */
export function dataPatterns({ dir, data }: CourseInSite): string[] {
  const marks = globSync(`{*,*/*,.*}/{${DATA_FOLDER_MARKS.join()}}`, {
    cwd: dir,
    exclude: ['node_modules/**'],
  });
  const folders = [data, ...marks.map((mark) => join(dir, dirname(mark)))];
  return ['**/.lectern/**', ...folders.flatMap(patternsFor).map((folder) => `${folder}/**`)];
}

/** All Markdown but the site's own, since a lecture may bring in slides from any folder. */
export function sourcePatterns({ dir }: CourseInSite, srcDir: string): string[] {
  const own = relative(dir, srcDir).split(sep)[0] || 'src';
  const linked = ['slides', 'pages'].flatMap((folder) => patternsFor(join(dir, folder)));
  return [
    ...patternsFor(dir).flatMap((root) => [
      `${root}/${MARKDOWN}`,
      `${root}/!(${own}|node_modules)/**/${MARKDOWN}`,
    ]),
    ...linked.flatMap((folder) => [
      `${folder}/**/${MARKDOWN}`,
      `${folder}/**/*{~,.bak,.backup,.old,.orig,.tmp}`,
    ]),
  ];
}

/** The files that Vite or Astro may take a request to name: under the root, after `/@fs`, or in a parameter. */
function filesNamedBy(url: string, { dir, base }: CourseInSite, { config }: ViteDevServer): string[] {
  const [address = '', query] = url.split(/\?(.*)/s);
  const names = [unescape(address), ...new URLSearchParams(query).values()].map((name) =>
    name.replace(/[?#].*/s, '').replaceAll('\\', '/'),
  );
  return names
    .flatMap((name) => [name, name.replace(base, '/')])
    .map((name) => name.replace(/^\/@(?:fs|id)\//, '/').replace(/^\/+(?=[a-z]:)/i, ''))
    .flatMap((name) => [join(dir, name), resolve(dir, name)])
    .flatMap((path) =>
      ['', ...config.resolve.extensions].flatMap((ending) => realPathOf(path + ending) ?? []),
    );
}

/**
 * Whether a request names one of the course's own files, which only Lectern may publish: it may be an attachment
 * of something held back, or a picture in a note. No list can say so, since Vite must serve those that code imports.
 * `read` has the real paths of the files that the course has read, and `imported` those that its lectures import.
 */
export function namesCourseFile(
  url: string,
  course: CourseInSite,
  { vite, read, imported }: { vite: ViteDevServer; read: Set<string>; imported: Map<string, unknown> },
): boolean {
  const isIn = (folder: string, file: string): boolean => {
    const real = realPathOf(join(course.dir, folder));
    return real !== undefined && isWithin(real, file);
  };
  const isImported = (id: string): boolean =>
    imported.has(id) ||
    Object.values(vite.environments).some(({ moduleGraph }) =>
      [...(moduleGraph.getModulesByFile(id) ?? [])].some(({ importers }) => importers.size > 0),
    );
  return filesNamedBy(url, course, vite)
    .filter((file) => statSync(file).isFile() && !isIn('public', file) && !isImported(toViteId(file)))
    .some((file) => read.has(file) || isIn('slides', file) || isIn('pages', file));
}
