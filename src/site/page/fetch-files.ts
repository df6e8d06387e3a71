/** Gets a bundle's scripts and styles into the page, over a network that may drop. */
import type { Bundle } from './data.ts';

declare global {
  interface Window {
    lecternFiles?: Record<string, Promise<void> | undefined>;
  }
}

/** By address. It is on `window` since the join page's inline script has a copy of this module, and starts first. */
const requests = (window.lecternFiles ??= {});

const FIRST_PATIENCE_MS = 4000;
const MOST_PATIENCE_MS = 60_000;
const RETRY_MS = 1500;

/**
 * Resolves once the browser holds the file. A failed fetch, unlike a failed import, can be tried again.
 * A request made as the Wi-Fi drops may never end, so each has a time limit, which grows for a slow network.
 */
async function fetchAhead(address: string): Promise<void> {
  for (let patience = FIRST_PATIENCE_MS; ;) {
    const signal = AbortSignal.timeout(patience);
    const response = await fetch(address, { signal })
      .then((answer) => answer.arrayBuffer().then(() => answer))
      .catch(() => undefined);
    if (response?.ok) return;
    if (response) throw new Error(`${address} answered ${response.status}.`);
    if (signal.aborted) patience = Math.min(2 * patience, MOST_PATIENCE_MS);
    else await new Promise((waited) => setTimeout(waited, RETRY_MS));
  }
}

function addLink(attributes: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement('link'), attributes));
}

async function fetchStyles(href: string): Promise<void> {
  await fetchAhead(href);
  await new Promise((onload, onerror) => addLink({ rel: 'stylesheet', href, onload, onerror }));
}

/** Each is compiled as it arrives. An import alone would read them from the cache one level at a time. */
async function fetchModule(href: string): Promise<void> {
  await fetchAhead(href);
  addLink({ rel: 'modulepreload', href });
}

export function fetchFiles({ script, imports, styles }: Bundle): Promise<unknown> {
  const once = (href: string, get: typeof fetchModule): Promise<void> =>
    (requests[href] ??= get(href).catch((error: unknown) => {
      requests[href] = undefined;
      throw error;
    }));
  const modules = [script, ...imports].map((href) => once(href, fetchModule));
  return Promise.all([...modules, styles && once(styles, fetchStyles)]);
}
