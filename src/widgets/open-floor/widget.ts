import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';

export default defineWidget({
  props: z.object({}),
  steps: () => 1,
  inWords: () => 'An open floor: students propose ideas and upvote them, and the lecturer picks one.',
});
