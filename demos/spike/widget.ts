import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';
import { RECORDED } from '../lib/spike-run/recorded.ts';

export default defineWidget({
  // The id of the open floor on which the class picks the task.
  props: z.object({ from: z.optional(z.string()) }),
  settings: ({ from }) => ({ spike: 'progress', from }),
  steps: () => 1,
  inWords: () =>
    [
      `Two agents get one task at the same time, each in a worktree of its own. In the recorded run, whose agents were scripted, the task was: ${RECORDED.task}`,
      `Each is asked to:\n\n${RECORDED.asks.map((ask) => `- ${ask}`).join('\n')}`,
    ].join('\n\n'),
});
