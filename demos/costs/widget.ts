import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';
import { storyInWords } from '../lib/walkthrough/story.ts';
import { ASSUMPTIONS, estimate, MEASURED_SOURCE, MEASURES, type Plan } from './model.ts';
import { planAt, steps } from './story.ts';

function figures(plan: Plan): string {
  return MEASURES.map(({ name, key, format }) => `${name.toLowerCase()} ${format(estimate(plan)[key])}`).join(
    ', ',
  );
}

export default defineWidget({
  props: z.object({}),
  steps: () => steps.length,
  inWords: () =>
    storyInWords(
      `Measured: on research tasks, [Anthropic](${MEASURED_SOURCE}) found that one agent used about 4× the tokens of a chat, ` +
        `and a multi-agent system about 15× those of a chat.\n\n` +
        `Modelled, not measured: three charts show tokens, cost and time as a job is shared among more subagents. ${ASSUMPTIONS} ` +
        `Every subagent must read the same ${planAt(0).overlap}% of the job. One agent alone: ${figures(planAt(0))}.`,
      steps.map(({ caption, plan }) => ({ caption: `${caption} (Modelled: ${figures(plan)}.)` })),
    ),
});
