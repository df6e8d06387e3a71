import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';
import { LANE_TITLES, LANES } from '../lib/transports/lane.ts';
import { CAPTIONS, SUMMARIES } from './words.ts';

export default defineWidget({
  props: z.object({}),
  steps: () => CAPTIONS.length - 1,
  inWords: () =>
    [
      'An interactive bench: one message board, served five ways, with each lane’s delay and cost measured.\n',
      ...LANES.map((lane) => `- ${LANE_TITLES[lane]}: ${SUMMARIES[lane]}`),
    ].join('\n'),
});
