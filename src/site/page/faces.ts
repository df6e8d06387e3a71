import type { ComponentType } from 'preact';
import type { Bundle, Face } from './data.ts';
import { fetchFiles } from './fetch-files.ts';
import { page } from './page.ts';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each widget has props of its own
export type FaceComponent = ComponentType<any>;

const loading = new Map<string, Promise<unknown>>();
const loaded = new Map<string, unknown>();

async function fetchBundle(bundle: Bundle): Promise<unknown> {
  await fetchFiles(bundle);
  const module = (await import(bundle.script)) as { default: unknown };
  loaded.set(bundle.script, module.default);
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
