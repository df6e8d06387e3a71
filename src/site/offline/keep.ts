// Keeps a reading page for use offline. The page writes its cache, and worker.ts reads it.
import { page } from '../page/page.ts';
import { cacheNameOf, kindOf, WORKER_FILE } from './rules.ts';

/** A larger picture is kept only once the reader has loaded it. */
const LARGEST_UNSEEN_BYTES = 1_000_000;

const absolute = (address: string): string => new URL(address, location.href).href;
const siteUrl = absolute(page.base);
// The home page has no id.
const pageUrl = page.lecture.id ? absolute(`${page.base}${page.lecture.id}/`) : siteUrl;

/** Rejects if the network fails, and passes over a file that is missing or too large. */
async function keepFile(cache: Cache, address: string, mostBytes = Infinity): Promise<void> {
  const kind = kindOf(address, siteUrl);
  if (!kind || (kind === 'fixed' && (await cache.match(address, { ignoreVary: true })))) return;
  const response = await fetch(address, { priority: 'low' });
  if (response.status >= 500) throw new Error(`${address} answered ${response.status}.`);
  if (!response.ok) await cache.delete(address, { ignoreVary: true });
  else if (Number(response.headers.get('Content-Length')) > mostBytes) await response.body?.cancel();
  else await cache.put(address, response);
}

/** Calls back with each file that the page has loaded, or goes on to: a font, say, or a runtime that was asked for. */
function watchLoads(onLoad: (address: string) => void): void {
  new PerformanceObserver((list) => {
    for (const { name, initiatorType } of list.getEntries() as PerformanceResourceTiming[]) {
      // Keeping a file is itself a fetch.
      if (initiatorType !== 'fetch') onLoad(name);
    }
  }).observe({ type: 'resource', buffered: true });
}

/** The page goes in after its files, and the last build's go after that, so an interruption leaves a whole copy. */
async function keepPage(code: string[], loaded: Set<string>): Promise<Cache | undefined> {
  const response = await fetch(pageUrl, { cache: 'no-cache' });
  const html = await response.clone().text();
  // The site may have been built again since this page came, and these files are not the new page's.
  const isThisPage = html.includes(document.getElementById('page-data')?.textContent ?? '');
  if (!response.ok || response.redirected || !isThisPage) return undefined;

  const cache = await caches.open(cacheNameOf(pageUrl));
  const hasAnswers = Object.values(page.widgets).some(({ hasSecrets }) => hasSecrets);
  const needed = new Set(
    [...code, ...loaded, ...(hasAnswers ? [page.lecture.answersUrl] : [])].map(absolute),
  );
  const unseen = new Set([...document.images].map(({ src }) => src).filter((src) => !needed.has(src)));
  await Promise.all([
    ...[...needed].map((address) => keepFile(cache, address)),
    ...[...unseen].map((address) => keepFile(cache, address, LARGEST_UNSEEN_BYTES)),
  ]);
  const before = await (await cache.match(pageUrl, { ignoreVary: true }))?.text();
  await cache.put(pageUrl, response);
  if (before !== html) {
    for (const request of await cache.keys()) {
      const { url } = request;
      if (url !== pageUrl && !needed.has(url) && !unseen.has(url)) await cache.delete(request);
    }
  }
  for (const address of loaded) if (!needed.has(address)) await keepFile(cache, address);
  return cache;
}

/** `dev` may have the address that `start` had, and must never show an old copy. */
async function forgetPage(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration(pageUrl);
  if (registration?.scope !== pageUrl || !registration.active?.scriptURL.endsWith(WORKER_FILE)) return;
  await Promise.all([registration.unregister(), caches.delete(cacheNameOf(pageUrl))]);
}

/** Does nothing on plain http, or where storage is refused or full. */
export function keepForOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  const code = page.offline;
  if (!code) return void forgetPage().catch(() => undefined);

  const loaded = new Set<string>();
  let cache: Cache | undefined;
  let hasFailed = false;
  const keep = async (): Promise<void> => {
    hasFailed = false;
    try {
      cache = await keepPage(code, loaded);
      if (cache) await navigator.serviceWorker.register(siteUrl + WORKER_FILE, { scope: pageUrl });
    } catch {
      hasFailed = true;
    }
  };
  watchLoads((address) => {
    loaded.add(address);
    // A weak signal comes back with no `online` event.
    if (hasFailed) void keep();
    else if (cache) keepFile(cache, address).catch(() => undefined);
  });
  addEventListener('online', () => hasFailed && void keep());
  // What the reader is looking at comes first.
  addEventListener('load', keep, { once: true });
}
