import { useEffect, useRef, useState } from 'preact/hooks';

// Both leave time for a post to arrive within a second.
const REST_MS = 400;
const AIMING_MS = 700;

interface SteadyList<Entry> {
  list: Entry[];
  /** For the list's pointer events: it stands still while someone is aiming at it. */
  hold: () => void;
}

/** Lets a busy list rest between arrivals and reorderings. Removals and counts show at once. */
export function useSteadyList<Entry extends { id: string }>(latest: Entry[]): SteadyList<Entry> {
  const order = useRef<string[]>([]);
  const stillUntil = useRef(0);
  const [, wake] = useState({});

  const byId = new Map(latest.map((entry) => [entry.id, entry]));
  const kept = order.current.flatMap((id) => byId.get(id) ?? []);
  const behind = latest.some((entry, index) => kept[index] !== entry);
  const resting = behind && kept.length > 0 && Date.now() < stillUntil.current;
  if (behind && !resting) {
    order.current = [...byId.keys()];
    stillUntil.current = Date.now() + REST_MS;
  }

  useEffect(() => {
    if (!resting) return undefined;
    const timer = setTimeout(() => wake({}), stillUntil.current - Date.now());
    return () => clearTimeout(timer);
  });

  return { list: resting ? kept : latest, hold: () => (stillUntil.current = Date.now() + AIMING_MS) };
}
