/** Decides which of the dev server's requests are Lectern's. All the others go on to Astro. */
import type { IncomingMessage } from 'node:http';
import { unescape } from 'node:querystring';
import type { IntegrationResolvedRoute } from 'astro';
import { isForRoom, ROOM_PATHS } from '../server/proxy.ts';
import type { Site } from '../site/build/index.ts';
import { EVENTS_PATH } from '../site/dev/build-status.ts';
import { SEARCH_FOLDER } from '../site/shell/search-folder.ts';

/** The file that a route would be built as, if it has one fixed address. */
function fileOf({ pathname, type }: IntegrationResolvedRoute): string | undefined {
  const path = pathname?.replace(/^\/|\/$/g, '');
  if (path === undefined || type === 'endpoint') return path;
  return path === '404' ? '404.html' : `${path}${path && '/'}index.html`;
}

export function ownRoutes(routes: IntegrationResolvedRoute[]): IntegrationResolvedRoute[] {
  return routes.filter(({ origin, pattern }) => origin !== 'internal' && !pattern.startsWith('/_lectern/'));
}

/** The paths of the site's own pages and endpoints. Any catch-all route takes the root too. */
export function sitePathsOf(routes: IntegrationResolvedRoute[]): string[] {
  const own = ownRoutes(routes);
  const hasIndex = own.some(({ patternRegex }) => patternRegex.test('/'));
  return [...(hasIndex ? ['index.html'] : []), ...own.flatMap((route) => fileOf(route) ?? [])];
}

export function isLecterns(
  request: IncomingMessage,
  site: Site,
  routes: IntegrationResolvedRoute[],
): boolean {
  const { pathname } = new URL(request.url ?? '/', 'http://localhost');
  if (pathname === EVENTS_PATH) return true;
  if (isForRoom(request)) {
    // The site may have endpoints of its own under /api/.
    const rivals = routes.filter(({ pattern }) => ROOM_PATHS.some((path) => pattern.startsWith(path)));
    return !rivals.some(({ patternRegex }) => patternRegex.test(pathname));
  }
  if (!`${pathname}/`.startsWith(site.base)) return false;
  const path = unescape(pathname.slice(site.base.length)).replace(/\/$/, '');
  const page = `${path}${path && '/'}index.html`;
  if (sitePathsOf(routes).some((own) => own === path || own === page)) return false;
  const isInSite = (file: string): boolean => site.files.has(file) || site.undrawn.has(file);
  return path.startsWith(`${SEARCH_FOLDER}/`) || isInSite(path) || isInSite(page);
}
