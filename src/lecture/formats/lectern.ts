import { FRONT_MATTER } from '../settings/lecture-settings.ts';
import { isDefinition } from '../source/nodes.ts';
import type { SlideInFile } from '../source/split.ts';
import type { Format } from './format.ts';

export const lectern: Format = {
  name: 'lectern',
  htmlIsJsx: true,
  // Pasted text may end in spaces that cannot be seen.
  ruler: / {0,3}-{3,}[ \t\u00a0\u200b]*$/my,
  // Markdown would make a heading of the line above three dashes, which no author of slides means.
  forcedRuler: / {0,3}---[ \t\u00a0\u200b]*$/my,
  breaksInLists: true,

  plan(slides, { frontMatter, otherNames }) {
    frontMatter.warnOfOthers(FRONT_MATTER, otherNames);
    // A ruler before the first slide or after the last starts no slide.
    const first = Math.max(0, slides.findIndex(hasContent));
    const last = Math.max(0, slides.findLastIndex(hasContent));
    return slides.slice(first, last + 1).map((slide) => ({ slide }));
  },
};

function hasContent({ parsed: { body, reading, notes, comments } }: SlideInFile): boolean {
  const isSeen = body.tree.children.some((node) => !isDefinition(node));
  return isSeen || body.problems.length + reading.length + notes.length + comments.length > 0;
}
