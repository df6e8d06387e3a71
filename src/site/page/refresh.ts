import type { PageData } from './data.ts';
import { askForEarlyPages } from './early.ts';
import { page } from './page.ts';
import { splitDeck } from './split-deck.ts';

/** Sent to a page when its lecture has been edited. A page that takes the edit in cancels the event. */
export const EDIT_EVENT = 'lectern:edit';

export interface Edit {
  /** The HTML of each slide's element, if the page is a deck. */
  slides: string[];
  data: PageData;
}

/**
 * Fetches this page again, and brings it up to date: in place if it knows how, and otherwise by a reload.
 * With the key or the screen's token as `secret`, that works even if the edit has put the lecture's release off.
 */
export async function refreshPage(secret?: string): Promise<void> {
  let response = await fetch(location.pathname);
  if (response.status === 404 && secret) {
    await askForEarlyPages(page.lecture.id, secret);
    response = await fetch(location.pathname);
  }
  // Under `dev`, the page could not be drawn, and is about to be told why.
  if (response.status === 500) return;
  if (!response.ok) return location.reload();
  const { slides, rest } = splitDeck(await response.text());
  const edited = new DOMParser().parseFromString(rest, 'text/html');
  const data = JSON.parse(edited.getElementById('page-data')?.textContent ?? '{}') as PageData;
  if (data.build !== page.build) return location.reload();
  const styles = edited.getElementById('own-styles');
  const current = document.getElementById('own-styles');
  if (styles && current?.textContent !== styles.textContent) current?.replaceWith(styles);
  const edit = new CustomEvent<Edit>(EDIT_EVENT, { detail: { slides, data }, cancelable: true });
  // A phone gets its slides from the room.
  if (dispatchEvent(edit) && location.pathname !== `${page.base}join/`) location.reload();
}
