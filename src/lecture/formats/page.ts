import { PAGE_FRONT_MATTER } from '../settings/lecture-settings.ts';
import { sourceLine } from '../source/passage.ts';
import type { Format } from './format.ts';
import { lectern } from './lectern.ts';

/** A file in `pages/` is read as a lecture of one slide, so `---` is Markdown's own rule. */
export const page: Format = {
  name: 'page',
  isOwn: true,
  htmlIsJsx: true,
  ruler: /(?!)/y,
  breaksInLists: false,
  labelsAreProse: true,
  convert: lectern.convert,

  plan(slides, { frontMatter, otherNames, reporter }) {
    frontMatter.warnOfOthers(PAGE_FRONT_MATTER, otherNames);
    for (const { line, parsed } of slides) {
      for (const passage of parsed.reading) {
        const remedy = 'Remove its tags. All of a page is reading text.';
        reporter.warn(
          line + sourceLine(passage, 1),
          'What is in <Reading> shows at the end of the page.',
          remedy,
        );
      }
    }
    return slides.map((slide) => ({ slide }));
  },
};
