import { render } from 'preact';
import { page } from '../page/page.ts';
import { REVIEW_PREFIX } from '../review/link.ts';
import { storage } from '../../ui/storage.ts';

const PLACE = `lectern:place:${page.base}${page.lecture.id}`;

/** A reader who has gone this far from where they arrived is reading from there, and not just looking. */
const PASSAGES_TO_SETTLE = 5;

function markInContents(id: string): void {
  const contents = document.querySelector('.contents');
  for (const entry of contents?.querySelectorAll<HTMLElement>('li a') ?? []) {
    const current = entry.getAttribute('href') === `#${id}`;
    if (current) entry.setAttribute('aria-current', 'location');
    else entry.removeAttribute('aria-current');
    if (current) contents?.scrollTo({ top: entry.offsetTop - contents.clientHeight / 3 });
  }
}

/** Calls back with each of `parts` as it crosses a line a fifth of the way down the window. */
function whenReached(parts: Element[], reached: (part: Element) => void): void {
  const observer = new IntersectionObserver(
    (entries) => {
      const part = entries.findLast(({ isIntersecting }) => isIntersecting)?.target;
      if (part) reached(part);
    },
    // A heading is too short to be caught by a line, so for those it is the band above that.
    { rootMargin: parts[0]?.matches('.passage') ? '-20% 0px -80% 0px' : '0px 0px -75% 0px' },
  );
  for (const part of parts) observer.observe(part);
}

/** Marks the heading being read in a page's contents. */
export function trackHeadings(): void {
  whenReached([...document.querySelectorAll('.prose > :is(h2, h3)[id]')], ({ id }) => markInContents(id));
}

/** Marks the passage being read in a lecture's contents, and remembers it for the next visit. */
export function trackPlace(holder: Element): void {
  const passages = [...document.querySelectorAll('.passage[id]')];
  const saved = passages.slice(1).find(({ id }) => id === storage('localStorage')?.getItem(PLACE));
  // The deck's link names the slide that the reader is on. Any other anchor may be an old one.
  const cameFromDeck = document.referrer.startsWith(`${location.origin}${location.pathname}slides/`);
  const hasReview = location.hash.startsWith(REVIEW_PREFIX);
  const isThere = location.hash === encodeURI(`#${saved?.id}`);
  let offered = cameFromDeck || hasReview || isThere ? undefined : saved;
  let arrival: number | undefined;

  if (offered) {
    const title = offered.getAttribute('data-title');
    render(
      <a class="button primary" href={`#${offered.id}`}>
        Continue from “{title}”
      </a>,
      holder,
    );
  }
  whenReached(passages, (passage) => {
    markInContents(passage.id);
    const index = passages.indexOf(passage);
    arrival ??= index;
    if (offered && (passage === offered || Math.abs(index - arrival) >= PASSAGES_TO_SETTLE)) {
      offered = undefined;
      render(null, holder);
    }
    if (!offered && scrollY > 0) storage('localStorage')?.setItem(PLACE, passage.id);
  });
}
