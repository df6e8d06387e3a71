import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';
import { inWords, MOST_MINUTES } from './clock.ts';

const amount = z.optional(z.number().check(z.gte(0)));

export default defineWidget({
  props: z.object({ minutes: amount, seconds: amount, label: z.optional(z.string()) }),
  settings({ minutes = 0, seconds = 0, label }, { fail }) {
    const length = Math.round(60 * minutes + seconds);
    if (length < 1 || length > 60 * MOST_MINUTES) {
      fail(
        `A timer needs a length, from a second to ${MOST_MINUTES} minutes.`,
        'Give it one, as in <Timer minutes={5} />.',
      );
    }
    return { seconds: length, label };
  },
  steps: () => 1,
  aside: true,
  inWords: ({ seconds, label }) => `A timer of ${inWords(seconds)}${label ? `: ${label}` : '.'}`,
});
