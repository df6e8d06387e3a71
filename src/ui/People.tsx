import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Link } from '../client/link.ts';
import './people.css';

/** The presence list: a count, and the newest names. */
export function People({
  link,
  watching,
  most,
}: {
  link: Link;
  watching: boolean;
  most?: number;
}): JSX.Element {
  useEffect(() => (watching ? link.watch('people') : undefined), [link, watching]);
  const { count, names } = link.presence.value;
  const shown = names.slice(0, most);
  return (
    <>
      <p class="people-count">{count} here</p>
      <ul class="people-names" aria-label="Who is here">
        {shown.map((name) => (
          <li class="user-text" dir="auto">
            {name}
          </li>
        ))}
        {shown.length > 0 && count > shown.length && <li class="muted">and {count - shown.length} more</li>}
      </ul>
    </>
  );
}
