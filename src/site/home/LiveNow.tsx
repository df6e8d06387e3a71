import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Live } from '../../room/api/types.ts';
import { page } from '../page/page.ts';
import { usePolling } from '../page/use-polling.ts';

/** Rare, since on a free Cloudflare plan every request counts. */
const ASK_EVERY_MS = 60_000;

/** The way into a class, while there is one. */
export function LiveNow(): JSX.Element | null {
  const [lectures, setLectures] = useState<string[]>([]);
  usePolling(async () => {
    const live = await fetch('/api/live')
      .then((response) => response.json() as Promise<Partial<Live>>)
      .catch(() => undefined);
    setLectures(live?.lectures ?? []);
  }, ASK_EVERY_MS);
  if (lectures.length === 0) return null;
  return (
    <p class="card row live-now">
      <span>
        <b>Live now:</b> {lectures.join(', ')}
      </span>
      <a class="button primary" href={`${page.base}join/`}>
        Join the class
      </a>
    </p>
  );
}
