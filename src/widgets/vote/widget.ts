import { defineWidget, markupOf } from 'lectern/widget';
import * as z from 'zod/mini';
import { MOST_OPTIONS } from './limits.ts';

export default defineWidget({
  props: z.object({}),
  settings(_props, { content, fail }) {
    const options = content.items.map(({ text }) => ({ text }));
    if (options.length < 2 || options.length > MOST_OPTIONS) {
      fail(
        `A vote needs from 2 to ${MOST_OPTIONS} options, and this one has ${options.length}.`,
        'List the options between <Vote> and </Vote>, each on a line that starts with "- ".',
      );
    }
    if (content.items.some(({ checked }) => checked)) {
      fail('A vote has no right answer, but an option is ticked.', 'Use <Question>, or remove the "[x]".');
    }
    return { options, markup: markupOf(content.items) };
  },
  inWords: ({ options }) => `A class vote between:\n\n${options.map(({ text }) => `- ${text}`).join('\n')}`,
});
