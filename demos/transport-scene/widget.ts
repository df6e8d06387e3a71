import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';
import { sceneInWords } from '../lib/scene/frame.ts';
import { scripts, type ScriptName } from './scripts/index.ts';

export default defineWidget({
  props: z.object({ script: z.enum(Object.keys(scripts) as ScriptName[]) }),
  steps: ({ script }) => scripts[script].steps.length,
  inWords: ({ script }) => sceneInWords(scripts[script]),
});
