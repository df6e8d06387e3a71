/** Vite's dev server gives anyone any file in a project, unless it is on a list. */
import { globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { toViteId } from '../fragments/modules.ts';
import { DATA_FOLDER_MARKS, realPathOf } from '../lecture/file-access.ts';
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
export function sourcePatterns({ dir }: CourseInSite): string[] {
  const linked = ['slides', 'pages'].flatMap((folder) => patternsFor(join(dir, folder)));
  return [
    ...patternsFor(dir).flatMap((root) => [
      `${root}/${MARKDOWN}`,
      `${root}/!(src|node_modules)/**/${MARKDOWN}`,
    ]),
    ...linked.flatMap((folder) => [
      `${folder}/**/${MARKDOWN}`,
      `${folder}/**/*{~,.bak,.backup,.old,.orig,.tmp}`,
    ]),
  ];
}
