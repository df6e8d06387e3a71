import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';

export interface Settings {
  prompts: string[];
}

export default defineWidget({
  props: z.object({}),
  settings(_props, { content, fail }): Settings {
    if (content.items.length === 0) {
      fail(
        '<Prompts> has no prompts in it.',
        'List them between <Prompts> and </Prompts>, each on a line that starts with "- ".',
      );
    }
    return { prompts: content.items.map(({ text }) => text) };
  },
  inWords: ({ prompts }) =>
    `Prompts for a student to give their agent:\n\n${prompts.map((prompt, index) => `${index + 1}. ${prompt}`).join('\n')}`,
});
