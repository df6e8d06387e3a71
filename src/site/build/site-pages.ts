/** How a course and the Astro site around it share one set of addresses. */
import type { Lecture } from '../../lecture/model.ts';
import { createReporter, type Problem } from '../../lecture/problem.ts';

/** Where the course's home page goes if the site has an index of its own. */
export const HOME_BESIDE_SITE = 'lectures/';

/** Reports each of the site's pages that is at an address which a lecture or the class needs. */
export function checkSitePages(paths: string[], lectures: Lecture[], problems: Problem[]): void {
  const taken = new Set(paths.map((path) => path.replace(/(?:\/index)?\.html$/, '')));
  for (const { id, file } of lectures) {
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
