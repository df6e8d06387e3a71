/** Under `astro dev`, fragments are rendered by the running server, so that a component's edit shows at once. */
import type { IntegrationResolvedRoute } from 'astro';
import type { ViteDevServer } from 'vite';
import { noResult, type AstroJob, type AstroResult } from '../fragments/job.ts';
import { FRAGMENT_PAGES } from '../fragments/routes.ts';
import { RESOLVED_LAYOUT, resolvedListId, type FragmentModules } from '../fragments/vite-plugin.ts';
import type { AstroRunner } from '../site/build/astro.ts';
import { ownRoutes, sitePathsOf } from './dev-requests.ts';

export interface FragmentServer {
  vite: ViteDevServer;
  modules: FragmentModules;
  /** How many fragment pages it has. Astro takes no new route while it runs. */
  count: number;
  /** The address of the site's base. */
  url: string;
  /** A slash, if the site's addresses must end with one. */
  ending: string;
  routes(): IntegrationResolvedRoute[];
}

export function devRunner({ vite, modules, count, url, ending, routes }: FragmentServer): AstroRunner {
  const numbers = new Map<string, number>();

  async function render(job: AstroJob, lecture: AstroJob['lectures'][number]): Promise<string> {
    const number = numbers.get(lecture.id) ?? numbers.size;
    if (number >= count)
      throw new Error('Astro has no page left for another lecture’s code.\nStart "astro dev" again.');
    numbers.set(lecture.id, number);
    if (modules.put(number, lecture, job.access)) forget(vite, resolvedListId(number));
    const response = await fetch(`${url}${FRAGMENT_PAGES}/${number}${ending}`);
    return response.text();
  }

  return async (job): Promise<AstroResult> => {
    modules.problems = [];
    if (modules.putLayout(job)) forget(vite, RESOLVED_LAYOUT);
    const pages: AstroResult['pages'] = {};
    for (const lecture of job.lectures) pages[lecture.id] = await render(job, lecture);
    // Astro serves its pages itself, so only their paths matter here.
    const files = new Map(sitePathsOf(routes()).map((path) => [path, new Uint8Array()]));
    return {
      ...noResult(modules.problems),
      pages,
      files,
      routes: ownRoutes(routes()).map(({ patternRegex }) => patternRegex),
    };
  };
}

/** Makes Vite load a module again, with the lists of styles that Astro made by following its imports. */
function forget({ environments }: ViteDevServer, id: string): void {
  for (const { moduleGraph } of Object.values(environments)) {
    for (const [other, module] of moduleGraph.idToModuleMap) {
      if (other === id || other.includes('astro:dev-css')) moduleGraph.invalidateModule(module);
    }
  }
}
