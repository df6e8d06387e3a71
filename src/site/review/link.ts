/** A student's review travels in a link's fragment, which a browser sends to no server. */
import type { Review, SlideRef } from '../../room/protocol/payloads.ts';

export const REVIEW_PREFIX = '#review=';

export const REASONS = ['wrong', 'unmarked', 'lost', 'bookmarked'] as const;
export type Reason = (typeof REASONS)[number];

export interface Entry {
  reason: Reason;
  title: string;
  /** The slide's id and digest. They are empty for a question that was asked on the spot. */
  slide: string;
  digest: string;
  /** For a question: its place among the slide's widgets, and the answer in words or, if unmarked, as it was stored. */
  place?: number;
  answer?: unknown;
}

export interface LinkedReview {
  /** When the class started. */
  at: number;
  /** How many answers were right. */
  right: number;
  entries: Entry[];
}

export const HEADINGS: Record<Reason, string> = {
  wrong: 'What you got wrong',
  unmarked: 'Not marked yet',
  lost: 'Where you were lost',
  bookmarked: 'What you bookmarked',
};

function entryFor(reason: Reason, { id = '', title = '', digest = '' }: Partial<SlideRef>): Entry {
  return { reason, title, slide: id, digest };
}

export function linkedReviewOf(at: number, { answers, lost }: Review, bookmarks: SlideRef[]): LinkedReview {
  const questions = answers.flatMap(({ title, slide, place, text, right, unmarked }): Entry[] => {
    if (right === false) return [{ ...entryFor('wrong', slide ?? { title }), place, answer: text }];
    // A question that was asked on the spot is on no page, so nothing could mark it later.
    return unmarked && slide ? [{ ...entryFor('unmarked', slide), place, answer: unmarked }] : [];
  });
  const slides = [
    ...lost.map((slide) => entryFor('lost', slide)),
    ...bookmarks.map((slide) => entryFor('bookmarked', slide)),
  ];
  return { at, right: answers.filter(({ right }) => right).length, entries: [...questions, ...slides] };
}

/** Links are kept for a whole term, so this format may gain fields at the end of a list, and must not change otherwise. */
export function fragmentOf({ at, right, entries }: LinkedReview): string {
  const rows = entries.map(({ reason, title, slide, digest, place = 0, answer = '' }) => [
    REASONS.indexOf(reason),
    title,
    slide,
    digest,
    place,
    answer,
  ]);
  const bytes = new TextEncoder().encode(JSON.stringify([at, right, rows]));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return REVIEW_PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
