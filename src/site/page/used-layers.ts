import { storage } from '../../ui/storage.ts';
import { wantedLayers } from './layer-keys.ts';

const KEPT_AS = 'lectern:layers';

/**
 * Loads the layers that were used here before, and remembers those that are used now. One may have work of its own
 * to restore, and must be there when it is wanted even if the server is not.
 */
export function keepUsedLayers(where: 'localStorage' | 'sessionStorage'): void {
  wantedLayers.value = storage(where)?.getItem(KEPT_AS)?.split(' ') ?? [];
  wantedLayers.subscribe((kinds) => kinds.length > 0 && storage(where)?.setItem(KEPT_AS, kinds.join(' ')));
}
