import type { PageData } from './data.ts';
import { askForEarlyPages } from './early.ts';
import { page } from './page.ts';
import { splitDeck } from './split-deck.ts';

/** Sent to a page when its lecture has been edited. A page that takes the edit in cancels the event. */
export const EDIT_EVENT = 'lectern:edit';

export interface Edit {
  /** The HTML of each slide's element, if the page is a deck. */
  slides: string[];
  /** The same of the slides that the page was loaded with, if that is known. */
  loaded?: string[];
  data: PageData;
}

let loaded: string[] | undefined;
let updates = 0;

/** A page cannot read its own HTML back. Once it is told, even its first edit leaves the other slides alone. */
export function noteLoaded(html: string): void {
  loaded = splitDeck(html).slides;
}

/**
 * Fetches this page again, and brings it up to date.
 * With the key or the screen's token as `secret`, that works even if the edit has put the lecture's release off.
 */
export async function refreshPage(secret?: string): Promise<void> {
  const updatesBefore = updates;
  let response = await fetch(location.pathname);
  if (response.status === 404 && secret) {
    await askForEarlyPages(page.lecture.id, secret);
    response = await fetch(location.pathname);
  }
  // Under `dev`, the page could not be drawn, and is about to be told why.
  if (response.status === 500) return;
  if (!response.ok) return location.reload();
  const html = await response.text();
  // What has been shown in the meantime may be newer or older than this.
  if (updates !== updatesBefore) return refreshPage(secret);
  updatePage(html);
}

/** Makes this page what `html` is: in place if it knows how, and otherwise by a reload. */
export function updatePage(html: string): void {
  updates++;
  const { slides, rest } = splitDeck(html);
  const edited = new DOMParser().parseFromString(rest, 'text/html');
  const data = JSON.parse(edited.getElementById('page-data')?.textContent ?? '{}') as PageData;
  if (data.build !== page.build) return location.reload();
  document.title = edited.title;
  const styles = edited.getElementById('own-styles');
  const current = document.getElementById('own-styles');
  if (styles && current?.textContent !== styles.textContent) current?.replaceWith(styles);
  const edit = new CustomEvent<Edit>(EDIT_EVENT, { detail: { slides, loaded, data }, cancelable: true });
  // A phone gets its slides from the room.
  if (dispatchEvent(edit) && location.pathname !== `${page.base}join/`) location.reload();
}
