// Goes first in a course's own HTML page, when a slide shows that in a frame.
import { forwardKeys } from './forward-keys.ts';

/** A sandboxed page throws at any mention of storage. This stands in, for as long as the page is open. */
function storageInMemory(): Storage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, String(value)),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

for (const name of ['localStorage', 'sessionStorage'])
  Object.defineProperty(window, name, { value: storageInMemory() });
if (parent !== window) forwardKeys();
