import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';

export default defineWidget({
  props: z.object({}),
  tab: 'Board',
  inWords: () => 'A shared board: students post from their phones and upvote, and every device shows it.',
});
