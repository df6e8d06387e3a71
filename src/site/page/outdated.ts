import { effect } from '@preact/signals';
import type { Link } from '../../client/link.ts';
import { page } from './page.ts';
import { storage } from '../../ui/storage.ts';

/** Fetches the page again when the server has a newer build. Once only, in case a cache gives the old one. */
export function reloadWhenOutdated(link: Link): void {
  effect(() => {
    const kept = storage('sessionStorage');
    if (link.farewell.value?.reason !== 'outdated' || !kept) return;
    // By page, since the console shares its storage with the decks that it frames.
    const name = `lectern:outdated:${location.pathname}`;
    if (kept.getItem(name) === page.build) return;
    kept.setItem(name, page.build);
    // If storage is full, nothing would stop the next reload.
    if (kept.getItem(name) === page.build) location.reload();
  });
}
