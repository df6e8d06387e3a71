/** How a course and the Astro site around it share one set of addresses. */
import { join } from 'node:path';
import type { AstroResult } from '../../fragments/job.ts';
import type { Course } from '../../lecture/model.ts';
import { createReporter, type Problem } from '../../lecture/problem.ts';

const addressOf = (path: string): string => path.replace(/(?:\/?index)?\.html$|\/$/, '');

/** Where the home, search and practice pages go. Each gives way to any other page that has its address. */
export function ownAddresses(
  { lectures, pages }: Course,
  sitePages: string[],
): { home: string; search: string; practice: string } {
  const taken = new Set([
    ...sitePages.map(addressOf),
    ...[...lectures, ...pages].map(({ id }) => id).filter(Boolean),
  ]);
  const firstFree = (...wanted: string[]): string => wanted.find((each) => !taken.has(addressOf(each))) ?? '';
  return {
    home: firstFree('', 'lectures/', 'course-home/'),
    search: firstFree('search/', 'course-search/'),
    practice: firstFree('practice/', 'course-practice/'),
  };
}

/** Reports each of the site's pages that is at an address which the course or the class needs. */
export function checkSitePages(paths: string[], { lectures, pages }: Course, problems: Problem[]): void {
  const taken = new Set(paths.map(addressOf));
  for (const { id, file } of [...lectures, ...pages.filter((page) => page.id)]) {
    const clash = [id, `${id}/slides`, `${id}/console`].find((address) => taken.has(address));
    if (!clash) continue;
    const cause = `One of the site’s own pages already has the address /${clash}/.`;
    createReporter(problems, file).error(1, cause, 'Rename this file, or that page.');
  }
  if (taken.has('join')) {
    const cause = 'One of the site’s own pages has the address /join/, where students join a class.';
    createReporter(problems, 'src/pages').error(1, cause, 'Rename that page.');
  }
}

/** Leaves out the links that lead to one of Astro's pages after all, and the unused files that Astro has used. */
export function settledByAstro(
  problems: Problem[],
  { files, routes = [], sources }: AstroResult,
  dir: string,
): Problem[] {
  const built = new Set(files.keys().map(addressOf));
  const read = new Set(sources.map((path) => join(path)));
  const hasPage = (path: string): boolean =>
    built.has(addressOf(path)) || routes.some((route) => route.test(`/${path}`));
  return problems.filter(({ missingPath, topic, file }) => {
    if (missingPath !== undefined) return !hasPage(missingPath);
    return !(topic === 'unused-file' && read.has(join(dir, file)));
  });
}

/** The HTML of those that use Lectern's layout, and so are searched. */
export function searchablePages(paths: string[], { files }: AstroResult): Map<string, string> {
  const pages = paths.map((path) => [path, new TextDecoder().decode(files.get(path))] as const);
  return new Map(pages.filter(([, html]) => html.includes('data-pagefind-body')));
}
