import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';
import { sceneInWords } from '../lib/scene/frame.ts';
import { worktreeFolder } from './script.ts';

export default defineWidget({
  props: z.object({}),
  steps: () => worktreeFolder.steps.length,
  inWords: () => sceneInWords(worktreeFolder),
});
