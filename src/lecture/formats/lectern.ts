import { FRONT_MATTER } from '../settings/lecture-settings.ts';
import { readTransition } from '../slide-settings.ts';
import { convertTitledImages } from '../source/figures.ts';
import type { SlideInFile } from '../source/split.ts';
import { showsAnything } from './common.ts';
import type { Format } from './format.ts';

export const lectern: Format = {
  name: 'lectern',
  isOwn: true,
  htmlIsJsx: true,
  // Pasted text may end in spaces that cannot be seen.
  ruler: / {0,3}-{3,}[ \t\u00a0\u200b]*$/my,
  // Markdown would make a heading of the line above three dashes, which no author of slides means.
  forcedRuler: / {0,3}---[ \t\u00a0\u200b]*$/my,
  breaksInLists: true,

  convert(tree, { text }) {
    if (text.includes('![')) convertTitledImages(tree);
  },

  plan(slides, { frontMatter, otherNames, deck }) {
    frontMatter.warnOfOthers(FRONT_MATTER, otherNames);
    deck.defaults.transition = readTransition(frontMatter.text('transition'), (cause, remedy) =>
      frontMatter.error('transition', cause, remedy),
    );
    return withoutEmptyEnds(slides).map((slide) => ({ slide }));
  },
};

/** A ruler before the first slide or after the last starts no slide. */
export function withoutEmptyEnds(slides: SlideInFile[]): SlideInFile[] {
  const first = Math.max(0, slides.findIndex(hasContent));
  const last = Math.max(0, slides.findLastIndex(hasContent));
  return slides.slice(first, last + 1);
}

function hasContent(slide: SlideInFile): boolean {
  const { body, reading, notes, comments } = slide.parsed;
  const hasSettings = Object.keys(body.settings).length > 0;
  return (
    showsAnything(slide) ||
    hasSettings ||
    body.problems.length + reading.length + notes.length + comments.length > 0
  );
}
