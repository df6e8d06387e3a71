import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';

export default defineWidget({
  props: z.object({}),
  keys: { D: 'Draw', W: 'Blank board', L: 'Pointer', Z: 'Zoom' },
});
