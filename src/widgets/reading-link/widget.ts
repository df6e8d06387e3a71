import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';

export default defineWidget({
  props: z.object({}),
  inWords: () => 'In class, a QR code that leads to this lecture’s reading page.',
});
