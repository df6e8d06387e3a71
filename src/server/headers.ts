import { bytesOf, type Content } from '../lecture/file-content.ts';
import { OWN_PORTS } from '../lecture/widget.ts';
import { POLICY_FILE, type Policy } from '../site/build/policy.ts';
import { isThisMachine } from '../this-machine.ts';

export type Files = ReadonlyMap<string, Content>;

export const FOR_EVER = 'public, max-age=31536000, immutable';

/** For a course's own HTML and SVG. Even opened by itself, such a file then has no origin. */
export const SANDBOX_POLICY =
  'sandbox allow-scripts allow-forms allow-popups allow-pointer-lock allow-modals allow-downloads';

const NO_POLICY: Policy = {
  scripts: [],
  images: [],
  media: [],
  frames: [],
  sitePages: [],
  sandboxed: [],
  shared: [],
};

/** Such a file is never served, should one get into a site. */
export const isDotfile = (path: string): boolean => /(^|\/)\.(?!well-known\/)/.test(path);

/** What every answer carries, whichever server gives it. */
export const USUAL_HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'SAMEORIGIN',
  'Referrer-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
};

export function policyIn(files: Files): Policy {
  return {
    ...NO_POLICY,
    ...(JSON.parse(bytesOf(files.get(POLICY_FILE) ?? '{}').toString()) as Partial<Policy>),
  };
}

const isOnThisMachine = (origin: string): boolean => isThisMachine(URL.parse(origin)?.hostname ?? '');

/** The ports of this machine, by each name that it may have. */
function ownPorts(hostname = ''): string[] {
  // The name comes from the request, and must not be able to add to the policy.
  const names = new Set(['localhost', '127.0.0.1', ...(/^[a-z\d.-]+$/i.test(hostname) ? [hostname] : [])]);
  return [...names].map((name) => `http://${name}:*`);
}

/** Lets one of Lectern's pages use its own origin, and those that the course has named. */
export function contentSecurityPolicy({ scripts, images, media, frames }: Policy, hostname?: string): string {
  const framed = frames.flatMap((origin) => (origin === OWN_PORTS ? ownPorts(hostname) : origin));
  return [
    "default-src 'self'",
    // Search is WebAssembly.
    ["script-src 'self' 'wasm-unsafe-eval'", ...scripts].join(' '),
    "style-src 'self' 'unsafe-inline'",
    ["img-src 'self' data: blob:", ...images].join(' '),
    ["media-src 'self'", ...media].join(' '),
    ["frame-src 'self'", ...framed].join(' '),
    // A deck asks whether a demo's server has been started.
    ["connect-src 'self'", ...frames.filter(isOnThisMachine)].join(' '),
    "frame-ancestors 'self'",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
  ].join('; ');
}

/** The headers of each file of a site, by its path and the host name that it is asked for under. */
export function siteHeaders(files: Files): (path: string, hostname?: string) => Record<string, string> {
  const policy = policyIn(files);
  const [sitePages, sandboxed, shared] = [
    new Set(policy.sitePages),
    new Set(policy.sandboxed),
    new Set(policy.shared),
  ];
  return (path, hostname) => {
    const headers = { ...USUAL_HEADERS, ...(shared.has(path) && { 'Access-Control-Allow-Origin': '*' }) };
    if (sitePages.has(path)) return headers;
    const isOwn = sandboxed.has(path) || path.endsWith('.svg');
    return {
      ...headers,
      'Content-Security-Policy': isOwn ? SANDBOX_POLICY : contentSecurityPolicy(policy, hostname),
    };
  };
}
