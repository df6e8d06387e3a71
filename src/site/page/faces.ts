import type { ComponentType } from 'preact';
import type { Bundle, Face } from './data.ts';
import { page } from './page.ts';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each widget has props of its own
export type FaceComponent = ComponentType<any>;

const loading = new Map<string, Promise<unknown>>();
const loaded = new Map<string, unknown>();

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

async function fetchBundle({ script, imports, styles }: Bundle): Promise<unknown> {
  await Promise.all([...[script, ...imports].map(fetchModule), styles && fetchStyles(styles)]);
  const module = (await import(script)) as { default: unknown };
  loaded.set(script, module.default);
  return module.default;
}

export function loadBundle<Value>(bundle: Bundle): Promise<Value> {
  const promise = loading.get(bundle.script) ?? fetchBundle(bundle);
  loading.set(bundle.script, promise);
  promise.catch(() => loading.delete(bundle.script));
  return promise as Promise<Value>;
}

export function hasFace(kind: string, face: Face): boolean {
  return page.kinds[kind]?.faces[face] !== undefined;
}

export function kindsWith(face: Face): string[] {
  return Object.keys(page.kinds).filter((kind) => hasFace(kind, face));
}

export function loadFace(kind: string, face: Face): Promise<FaceComponent> {
  const bundle = page.kinds[kind]?.faces[face];
  return bundle ? loadBundle(bundle) : Promise.reject(new Error(`This page has no ${face} for ${kind}.`));
}

export function loadedFace(kind: string, face: Face): FaceComponent | undefined {
  return loaded.get(page.kinds[kind]?.faces[face]?.script ?? '') as FaceComponent | undefined;
}

/** Fetches a widget's code before it is needed. A failure can wait until it is. */
export function preloadFace(kind: string, face: Face): void {
  loadFace(kind, face).catch(() => undefined);
}
