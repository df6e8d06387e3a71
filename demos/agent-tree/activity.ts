import { defineActivity, refuse } from 'lectern/activity';
import * as z from 'zod/mini';
import { forPhones, mayPublish, publication, runSchema } from '../lib/agent-lab/shared-run.ts';

export default defineActivity({
  settings: z.object({}),
  state: z.object({ run: z.optional(runSchema) }),
  actions: {
    publish: {
      by: 'presenter',
      input: publication,
      apply({ state, now }, input) {
        const { first, ...run } = { ...input, heardAt: now };
        return mayPublish(state.run, input) ? { state: { run } } : refuse('Another run has this slide.');
      },
    },
  },
  views: {
    student: ({ state }) => ({ run: forPhones(state.run) }),
    screen: ({ state }) => ({ run: state.run }),
    presenter: ({ state }) => ({ run: state.run }),
  },
});
