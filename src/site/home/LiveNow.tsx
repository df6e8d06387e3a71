import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Live } from '../../room/api/types.ts';
import { page } from '../page/page.ts';
import { tabVisible } from '../page/visible.ts';

/** Rare, since on a free Cloudflare plan every request counts. */
const ASK_EVERY_MS = 60_000;

/** The way into a class, while there is one. */
export function LiveNow(): JSX.Element | null {
  const [lectures, setLectures] = useState<string[]>([]);
  const visible = tabVisible.value;
  useEffect(() => {
    if (!visible) return undefined;
    async function ask(): Promise<void> {
      const live = await fetch('/api/live')
        .then((response) => response.json() as Promise<Partial<Live>>)
        .catch(() => undefined);
      setLectures(live?.lectures ?? []);
    }
    void ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [visible]);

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
