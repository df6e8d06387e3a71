import { useNow, type Link } from 'lectern/ui';

/** Whole seconds left by the room's clock, or nothing without a countdown. */
export function useSecondsLeft(link: Link | undefined, closesAt: number | null): number | undefined {
  const running = link !== undefined && closesAt !== null;
  useNow(running ? 250 : 60_000);
  return running ? Math.max(0, Math.ceil((closesAt - link.now()) / 1000)) : undefined;
}
