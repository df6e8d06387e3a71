type Kept = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/**
 * The browser's storage, or nothing if the browser blocks it. Unlike the real one it never throws: when it is
 * full, a write is lost.
 */
export function storage(kind: 'localStorage' | 'sessionStorage'): Kept | undefined {
  try {
    const kept = window[kind];
    return {
      getItem: kept.getItem.bind(kept),
      removeItem: (key) => kept.removeItem(key),
      setItem(key, value) {
        try {
          kept.setItem(key, value);
        } catch {
          // The page goes on with what it has in memory.
        }
      },
    };
  } catch {
    return undefined;
  }
}
