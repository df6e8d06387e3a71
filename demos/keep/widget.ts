import { defineWidget, OWN_PORTS } from 'lectern/widget';
import * as z from 'zod/mini';
import { RECORDED } from '../lib/spike-run/recorded.ts';
import { STEPS } from './steps.ts';

export default defineWidget({
  props: z.object({}),
  settings: () => ({ spike: 'outcome' }),
  frames: () => [OWN_PORTS],
  steps: () => STEPS.winner,
  inWords: () =>
    [
      'A class vote on which of a spike’s two branches to keep. These reports are from a recorded run with scripted agents.',
      ...RECORDED.sides.map(
        ({ name, branch, account }) =>
          `**${name}** (\`${branch}\`)\n\n${account.map((line) => `- ${line}`).join('\n')}`,
      ),
    ].join('\n\n'),
});
