import { defineWidget, markupOf } from 'lectern/widget';
import * as z from 'zod/mini';
import { MOST_OPTIONS } from './activity.ts';

export default defineWidget({
  props: z.object({
    /** Adds a step at which the class talks and answers again. */
    discuss: z.optional(z.boolean()),
    /** Gives checkboxes even with one right answer, so that their shape is no hint. */
    several: z.optional(z.boolean()),
    seconds: z.optional(z.int().check(z.gte(1), z.lte(3600))),
  }),
  settings({ discuss = false, several = false, seconds }, { content, fail }) {
    const options = content.items.map(({ text }) => text);
    const right = content.items.flatMap(({ checked }, index) => (checked ? [index] : []));
    if (options.length < 2 || options.length > MOST_OPTIONS) {
      fail(
        `A question needs from 2 to ${MOST_OPTIONS} options, and this one has ${options.length}.`,
        'List them between <Question> and </Question>, each on a line that starts with "- [ ]" or "- [x]".',
      );
    }
    if (right.length === 0) {
      fail('This question has no right answer.', 'Start the right option with "- [x]", or use <Vote>.');
    }
    return {
      options,
      markup: markupOf(content.items),
      several: several || right.length > 1,
      discuss,
      seconds,
      right,
      explanation: content.html,
    };
  },
  secrets: ['right', 'explanation'],
  steps: ({ discuss }) => (discuss ? 2 : 1),
  inWords: ({ options, several }) =>
    `A question to the class. Choose ${several ? 'all that apply' : 'one'}:\n\n${options.map((text) => `- ${text}`).join('\n')}`,
});
