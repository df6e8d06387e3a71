import { defineActivity } from 'lectern/activity';
import * as z from 'zod/mini';

const view = ({ state }: { state: { recording: boolean } }): { recording: boolean } => state;

export default defineActivity({
  settings: z.object({ course: z.string(), lecture: z.string() }),
  state: z.object({ recording: z._default(z.boolean(), false) }),
  asks: () => undefined,
  actions: {
    setRecording: {
      by: 'presenter',
      input: z.object({ recording: z.boolean() }),
      apply: (_context, state) => ({ state }),
    },
  },
  views: { student: view, screen: view, presenter: view },
});
