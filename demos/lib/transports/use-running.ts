import type { WidgetProps } from 'lectern/ui';
import { useEffect, useState } from 'preact/hooks';

/** Long enough to read what is said about an experiment, and short enough to spare a battery. */
export const READING_TIME_MS = 10 * 60_000;

/**
 * Whether an experiment should run. Stopping one loses its state, so for a lone reader it goes on for a while
 * out of sight: they have scrolled on to its instructions, or opened those in another tab.
 */
export function useRunning({ active, isShown, place, link }: WidgetProps<unknown>): boolean {
  const isReaders = place === 'reader' || (place === 'deck' && isShown && link?.mode !== 'live');
  const [wasActive, setWasActive] = useState(false);
  useEffect(() => {
    if (active) return setWasActive(true);
    const timer = setTimeout(() => setWasActive(false), READING_TIME_MS);
    return () => clearTimeout(timer);
  }, [active]);
  return place !== 'print' && (active || (isReaders && wasActive));
}
