import { useEffect } from 'preact/hooks';
import { tabVisible } from './visible.ts';

/** Calls `ask` at once and then every `everyMs`, while the tab is visible. Without an interval it does nothing. */
export function usePolling(ask: () => Promise<void>, everyMs: number | undefined): void {
  const isWanted = tabVisible.value && everyMs !== undefined;
  useEffect(() => {
    if (!isWanted) return undefined;
    void ask();
    const timer = setInterval(() => void ask(), everyMs);
    return () => clearInterval(timer);
  }, [isWanted, everyMs]);
}
