/** What a class remembers of a slide, to know it again after an edit. */
export interface SlideRecord {
  id: string;
  title: string;
  /** A digest of all that it says and asks, apart from its title. */
  body: string;
  /** It has an activity that takes its id from the slide. */
  namesActivity?: boolean;
  /** The class saw it, and an edit has since taken it out. */
  removed?: boolean;
}

interface Pass {
  /** Two slides are taken for the same if they have this in common… */
  key: (slide: SlideRecord) => string;
  /** …and, if this is given, the nearest matched slide on that side too. */
  beside?: 'previous' | 'next';
}

const whole = ({ title, body }: SlideRecord): string => `${body} ${title}`;

/** Surest first. A body alone is trusted only in place, since two different yes-or-no votes have the same one. */
const PASSES: Pass[] = [
  { key: whole },
  { key: whole, beside: 'previous' },
  { key: whole, beside: 'next' },
  { key: ({ body }) => body, beside: 'previous' },
  { key: ({ body }) => body, beside: 'next' },
  { key: ({ title }) => title },
  { key: ({ id }) => id },
];

/**
 * Finds what each slide has become in an edited lecture, as a map from its old record to its new one.
 * Ids cannot tell: they come from titles, so inserting or retitling one slide can change the ids of others.
 */
export function matchSlides(before: SlideRecord[], after: SlideRecord[]): Map<SlideRecord, SlideRecord> {
  const matches = new Map<SlideRecord, SlideRecord>();
  for (const [number, pass] of PASSES.entries()) {
    // A slide that was taken out is known again only if it comes back unchanged.
    const candidates = number === 0 ? before : before.filter(({ removed }) => !removed);
    const taken = new Set(matches.values());
    const oldGroups = groupUnmatched(candidates, pass, (slide) => matches.get(slide));
    const newGroups = groupUnmatched(after, pass, (slide) => (taken.has(slide) ? slide : undefined));
    for (const [key, olds] of oldGroups) {
      const news = newGroups.get(key) ?? [];
      // With more on one side than the other, there is no telling which is which.
      if (news.length !== olds.length) continue;
      for (const [index, old] of olds.entries()) matches.set(old, news[index] as SlideRecord);
    }
  }
  return matches;
}

/** `matched` gives the slide in the edited lecture that one has been matched with, if any. */
function groupUnmatched(
  slides: SlideRecord[],
  { key, beside }: Pass,
  matched: (slide: SlideRecord) => SlideRecord | undefined,
): Map<string, SlideRecord[]> {
  const groups = new Map<string, SlideRecord[]>();
  let neighbour = '';
  for (const slide of beside === 'next' ? slides.toReversed() : slides) {
    const match = matched(slide);
    if (match) {
      if (beside) neighbour = match.id;
      continue;
    }
    const name = `${neighbour} ${key(slide)}`;
    const group = groups.get(name) ?? [];
    group.push(slide);
    groups.set(name, group);
  }
  return groups;
}
