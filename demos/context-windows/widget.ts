import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';
import { storyInWords } from '../lib/walkthrough/story.ts';
import { crossings, inThousands, opening, steps, toolCalls } from './story.ts';

const calls = toolCalls.map(({ label, tokens }) => `\`${label}\` (${inThousands(tokens)})`).join(', ');

export default defineWidget({
  props: z.object({}),
  steps: () => steps.length,
  inWords: () =>
    [
      storyInWords(`A diagram of two context windows, with illustrative token counts. ${opening}`, steps),
      `The task is “${crossings.out.lines.join(' ')}” The tool calls are ${calls}. The summary is “${crossings.back.lines.join(' ')}”`,
    ].join('\n\n'),
});
