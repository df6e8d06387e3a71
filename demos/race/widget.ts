import { defineWidget } from 'lectern/widget';
import { settings } from './activity.ts';
import { STEPS } from './heat.ts';

export default defineWidget({
  props: settings,
  steps: () => STEPS.costs,
  takesAnswers: true,
  inWords: ({ interval }) =>
    `A race on the class’s phones. Each is dealt polling (every ${interval} ms), SSE, a WebSocket or LiveView-style patches. One message is published, and the server times its arrival on every phone.`,
});
