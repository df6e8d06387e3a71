import { markupOf, namedApart, picturesOf } from 'lectern/widget';
import * as z from 'zod/mini';
import { bulleted, defineQuestionTag } from '../question-base/tag.ts';
import { MOST_OPTIONS } from './marking.ts';

export default defineQuestionTag({
  props: z.object({
    /** Gives checkboxes even with one right answer, so that their shape is no hint. */
    several: z.optional(z.boolean()),
  }),
  settings(props, { content, fail }) {
    const items = namedApart(content.items);
    const right = items.flatMap(({ checked }, index) => (checked ? [index] : []));
    if (items.length < 2 || items.length > MOST_OPTIONS) {
      fail(
        `A question needs from 2 to ${MOST_OPTIONS} options, and this one has ${items.length}.`,
        'List them between <Question> and </Question>, each on a line that starts with "- [ ]" or "- [x]".',
      );
    }
    if (right.length === 0) {
      fail('This question has no right answer.', 'Start the right option with "- [x]", or use <Vote>.');
    }
    return {
      options: items.map(({ text }) => text),
      markup: markupOf(items),
      pictures: picturesOf(items),
      several: props.several || right.length > 1,
      right,
    };
  },
  inWords: ({ options, several }) =>
    `A question to the class. Choose ${several ? 'all that apply' : 'one'}:\n\n${bulleted(options)}`,
});
