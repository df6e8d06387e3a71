export type Files = ReadonlyMap<string, string | Uint8Array>;

/** Everything in these has a hash of its content in its name. */
export const HASHED_FOLDERS = ['_lectern/', '_astro/'];
export const FOR_EVER = 'public, max-age=31536000, immutable';

const SCRIPT_HASHES = '_lectern/csp.json';
const SITE_PAGES = '_lectern/site-pages.json';

/** Such a file is never served, should one get into a site. */
export const isDotfile = (path: string): boolean => /(^|\/)\.(?!well-known\/)/.test(path);

/** What every answer carries, whichever server gives it. */
export const USUAL_HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'SAMEORIGIN',
  'Referrer-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
};

function listIn(files: Files, path: string): string[] {
  return JSON.parse(Buffer.from(files.get(path) ?? '[]').toString()) as string[];
}

/** The paths of an Astro site's own pages. They get no security policy, as on any other host. */
export const sitePagesIn = (files: Files): string[] => listIn(files, SITE_PAGES);

/** Lets a page use its own origin and nothing else, but for frames that show apps on the lecturer's machine. */
function contentSecurityPolicy(hashes: string[], hostname?: string): string {
  const appHosts = new Set(['localhost', '127.0.0.1']);
  // The name comes from the request, and must not be able to add to the policy.
  if (hostname && /^[a-z\d.-]+$/i.test(hostname)) appHosts.add(hostname);
  return [
    "default-src 'self'",
    // Search is WebAssembly.
    ["script-src 'self' 'wasm-unsafe-eval'", ...hashes].join(' '),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    ["frame-src 'self'", ...[...appHosts].map((host) => `http://${host}:*`)].join(' '),
    "frame-ancestors 'self'",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
  ].join('; ');
}

/** The headers for every file of a site, by the host name that it is asked for under. */
export function siteHeaders(files: Files): (hostname?: string) => Record<string, string> {
  const hashes = listIn(files, SCRIPT_HASHES);
  return (hostname) => ({
    ...USUAL_HEADERS,
    'Content-Security-Policy': contentSecurityPolicy(hashes, hostname),
  });
}
