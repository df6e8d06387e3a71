import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';
import { sceneInWords } from '../lib/scene/frame.ts';
import { acrossMachines } from './script.ts';

export default defineWidget({
  props: z.object({}),
  steps: () => acrossMachines.steps.length,
  inWords: () => sceneInWords(acrossMachines),
});
