/** A phone keeps each class's review, so that it has the link with no server there. Bookmarks never leave it. */
import { effect, signal, type Signal } from '@preact/signals';
import type { Link } from '../../../client/link.ts';
import { request } from '../../../client/request.ts';
import { stored } from '../../../client/stored.ts';
import type { ClassInfo, Review, SlideRef } from '../../../room/protocol/payloads.ts';
import { storage } from '../../../ui/storage.ts';

export interface KeptReview extends Pick<ClassInfo, 'id' | 'lecture' | 'title' | 'titleHtml' | 'startedAt'> {
  ticket: string;
  review: Review;
  bookmarks: SlideRef[];
}

const MOST_KEPT = 40;

const saved = stored<KeptReview[]>({ storage: storage('localStorage') }, 'reviews');

/** The latest class first. */
export const keptReviews: Signal<KeptReview[]> = signal(saved.read() ?? []);

/** Another tab may have changed them, so they are read afresh. A review with nothing in it is not kept. */
export function changeReview(
  id: string,
  change: (kept: KeptReview | undefined) => KeptReview | undefined,
): void {
  const all = saved.read() ?? keptReviews.peek();
  const changed = change(all.find((kept) => kept.id === id));
  const isEmpty =
    !changed || changed.review.answers.length + changed.review.lost.length + changed.bookmarks.length === 0;
  const kept = [...(isEmpty ? [] : [changed]), ...all.filter((other) => other.id !== id)];
  keptReviews.value = kept.sort((a, b) => b.startedAt - a.startedAt).slice(0, MOST_KEPT);
  saved.write(kept.length > 0 ? keptReviews.peek() : undefined);
}

function update(link: Link, change = (bookmarks: SlideRef[]) => bookmarks): void {
  const [info, me, review] = [link.classInfo.value, link.me.value, link.review.value];
  if (!info || !me || !review) return;
  const { id, lecture, title, titleHtml, startedAt } = info;
  const details = { id, lecture, title, titleHtml, startedAt, ticket: me.ticket, review };
  changeReview(id, (kept) => ({ ...details, bookmarks: change(kept?.bookmarks ?? []) }));
}

/** Returns the way to stop. */
export const keepReview = (link: Link): (() => void) => effect(() => update(link));

export const keptFor = (link: Link): KeptReview | undefined =>
  keptReviews.value.find(({ id }) => id === link.classInfo.value?.id);

/** By its digest too, since an edit during the class may give a slide another id. */
const isSame = (one: SlideRef, other: SlideRef): boolean =>
  one.digest === other.digest || (one.id === other.id && one.title === other.title);

export function isBookmarked(link: Link, slide: SlideRef): boolean {
  return keptFor(link)?.bookmarks.some((other) => isSame(other, slide)) ?? false;
}

export function toggleBookmark(link: Link, { id, title, titleHtml, digest }: SlideRef): void {
  const slide = { id, title, titleHtml, digest };
  update(link, (bookmarks) => {
    const others = bookmarks.filter((other) => !isSame(other, slide));
    return others.length < bookmarks.length ? others : [...others, slide];
  });
}

/** A phone that slept through a reveal, and then through the end of the class, asks what it missed. */
export async function catchUp({ id, ticket, review }: KeptReview): Promise<void> {
  if (!review.answers.some(({ unmarked }) => unmarked)) return;
  const init = { method: 'POST', body: JSON.stringify({ class: id, ticket }) };
  const latest = await request<Review>(location.origin, 'review', init);
  if ('reason' in latest) return;
  const answers = review.answers.map(
    (known) => latest.answers.find((other) => known.unmarked && other.id === known.id) ?? known,
  );
  changeReview(id, (kept) => kept && { ...kept, review: { ...kept.review, answers } });
}
