import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';
import type { Settings } from './activity.ts';

/** The compiler makes this widget from a `run` fence, and gives it its settings. */
export default defineWidget({
  props: z.looseObject({}),
  settings: (_props, { fail }): Settings =>
    fail(
      '<RunCode> cannot be written as a tag.',
      'Write "run" after the language of a fence, as in ```js run.',
    ),
  steps: () => 1,
  takesAnswers: false,
  inWords: ({ language, code }) => `\`\`\`${language}\n${code}\n\`\`\``,
});
