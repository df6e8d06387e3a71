import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';
import { STEPS } from './steps.ts';

export default defineWidget({
  props: z.object({}),
  settings: () => ({ showsAgentRuns: true }),
  steps: () => STEPS.length,
  inWords: () =>
    `A live tree of agents, played by a scripted model with real tools:\n\n${STEPS.map(({ label, about }) => `- ${label}. ${about}`).join('\n')}`,
});
