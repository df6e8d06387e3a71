// What a reading page and its service worker agree on.
import { isHashed } from '../hashed-files.ts';

/** At the site's base, since a worker can serve only the pages that are under its own folder. */
export const WORKER_FILE = 'lectern-offline.js';

const CODE = /\.(?:js|css|woff2?)$/;
const PICTURE = /\.(?:avif|gif|jpe?g|png|svg|webp)$/i;

/** Each page has a cache of its own, which holds one build of it. */
export const cacheNameOf = (pageUrl: string): string => `lectern:${new URL(pageUrl).pathname}`;

/** Whether a file may be kept for reading offline, and if so whether it can change. */
export function kindOf(address: string, siteUrl: string): 'fixed' | 'changing' | undefined {
  if (!address.startsWith(siteUrl)) return undefined;
  const path = address.slice(siteUrl.length);
  if (isHashed(path)) return CODE.test(path) || PICTURE.test(path) ? 'fixed' : undefined;
  if (/^(?:api|parties)\//.test(path)) return undefined;
  return PICTURE.test(path) || path.endsWith('/answers.json') ? 'changing' : undefined;
}
