import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';

export default defineWidget({
  props: z.object({}),
  inWords: () => 'In class, a live list of who has the page open: a count, and the newest names.',
});
