import * as z from 'zod/mini';
import { type Entry, type LinkedReview, type Reason, REASONS, REVIEW_PREFIX } from './link.ts';

const reason = z.int().check(z.gte(0), z.lt(REASONS.length));
const row = z.tuple([reason, z.string(), z.string(), z.string(), z.int(), z.unknown()], z.unknown());
const whole = z.tuple([z.int().check(z.gte(0), z.lte(8e15)), z.int(), z.array(row)], z.unknown());

/** Nothing if the link has been cut short or changed. */
export function readFragment(fragment: string): LinkedReview | undefined {
  try {
    const base64 = fragment.slice(REVIEW_PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const [at, right, rows] = whole.parse(JSON.parse(new TextDecoder().decode(bytes)));
    const entries = rows.map(([index, title, slide, digest, place, answer]): Entry => ({
      reason: REASONS[index] as Reason,
      title,
      slide,
      digest,
      place,
      answer,
    }));
    return { at, right, entries };
  } catch {
    return undefined;
  }
}

/**
 * What an entry's slide has become. An id comes from a title or a place, so a slide that says the same
 * under another id is a better match than one that has only the id.
 */
export function findSlide<Slide extends { id: string; digest?: string }>(
  { slide, digest }: Pick<Entry, 'slide' | 'digest'>,
  slides: Slide[],
): Slide | undefined {
  const unchanged = slides.filter((each) => digest && each.digest === digest);
  const sameId = (each: Slide): boolean => each.id === slide;
  return unchanged.find(sameId) ?? unchanged[0] ?? slides.find(sameId);
}
