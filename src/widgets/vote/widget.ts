import { defineWidget, markupOf, namedApart, picturesOf } from 'lectern/widget';
import * as z from 'zod/mini';
import { LONGEST_OPTION, MOST_OPTIONS } from './limits.ts';

export default defineWidget({
  props: z.object({}),
  settings(_props, { content, fail }) {
    const items = namedApart(content.items);
    const options = items.map(({ text }) => ({ text }));
    if (options.length < 2 || options.length > MOST_OPTIONS) {
      fail(
        `A vote needs from 2 to ${MOST_OPTIONS} options, and this one has ${options.length}.`,
        'List the options between <Vote> and </Vote>, each on a line that starts with "- ".',
      );
    }
    if (content.items.some(({ checked }) => checked)) {
      fail('A vote has no right answer, but an option is ticked.', 'Use <Question>, or remove the "[x]".');
    }
    const long = options.findIndex(({ text }) => text.length > LONGEST_OPTION);
    if (long >= 0) {
      fail(`Option ${long + 1} of this vote is too long.`, `Shorten it to ${LONGEST_OPTION} characters.`);
    }
    return { options, markup: markupOf(items), pictures: picturesOf(items) };
  },
  // A vote on the spot that is given a right answer runs as a question.
  launches: ['question'],
  inWords: ({ options }) => `A class vote between:\n\n${options.map(({ text }) => `- ${text}`).join('\n')}`,
});
