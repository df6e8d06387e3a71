// The service worker. Each reading page registers it for its own address, and fills the cache: see keep.ts.
import { cacheNameOf, kindOf } from './rules.ts';

// TypeScript's own types for a worker cannot share a project with those for a page.
interface WorkerEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

/** On a bus, a request may neither fail nor end. */
const NETWORK_TIMEOUT_MS = 4000;

const siteUrl = new URL('.', location.href).href;
const pageUrl = self.registration.scope;
const cacheName = cacheNameOf(pageUrl);

const isThePage = (address: string): boolean =>
  address.replace(/(?:index\.html)?(?:[?#].*)?$/, '') === pageUrl;

const keptCopyOf = (address: string): Promise<Response | undefined> =>
  caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);

/** The network's answer, unless that fails or is slow and there is a copy. */
async function networkFirst(fromNetwork: Promise<Response>, address: string): Promise<Response> {
  const timeUp = new Promise<undefined>((waited) => setTimeout(waited, NETWORK_TIMEOUT_MS));
  const response = await Promise.race([fromNetwork.catch(() => undefined), timeUp]);
  // A proxy answers 5xx for a server that has been shut.
  if (response && response.status < 500) return response;
  return (await keptCopyOf(address)) ?? fromNetwork;
}

async function fetchPage(request: Request): Promise<Response> {
  const response = await fetch(request);
  const isWithdrawn = response.status === 404 || response.status === 410;
  if (isWithdrawn) await Promise.allSettled([caches.delete(cacheName), self.registration.unregister()]);
  return response;
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Whatever gets no answer here goes to the network as if there were no worker.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { url, method, mode, referrer } = request;
  if (method !== 'GET') return;
  if (mode === 'navigate') {
    if (!isThePage(url)) return;
    const fromNetwork = fetchPage(request);
    // A 404 counts even if it comes after the copy has been shown.
    event.waitUntil(fromNetwork.catch(() => undefined));
    return event.respondWith(networkFirst(fromNetwork, pageUrl));
  }
  const kind = kindOf(url, siteUrl);
  // The network could only give the same bytes.
  if (kind === 'fixed') event.respondWith(keptCopyOf(url).then((copy) => copy ?? fetch(request)));
  else if (kind && isThePage(referrer)) event.respondWith(networkFirst(fetch(request), url));
});
