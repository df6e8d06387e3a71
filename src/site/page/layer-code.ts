import type layerCode from '../layers/main.ts';
import { loadBundle } from './faces.ts';
import { page } from './page.ts';
import { useLoaded } from './use-loaded.ts';

type LayerCode = typeof layerCode;

/** What shows layers and annotations. A lecture that uses neither never fetches it. */
export function loadLayerCode(): Promise<LayerCode> {
  return page.layers ? loadBundle(page.layers) : Promise.reject(new Error('This page has no layers.'));
}

export function useLayerCode(isNeeded: boolean): LayerCode | undefined {
  return useLoaded(async () => (isNeeded ? loadLayerCode() : undefined), isNeeded);
}
