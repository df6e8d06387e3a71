import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';
import { DRAWINGS, type DrawingName } from './drawings/index.ts';

export interface Settings {
  of: DrawingName;
  /** One for each panel. */
  captions: { html: string; text: string }[];
}

export default defineWidget({
  props: z.object({ of: z.enum(Object.keys(DRAWINGS) as DrawingName[]) }),
  settings({ of }, { content, fail }): Settings {
    const { length } = DRAWINGS[of].panels;
    if (content.items.length !== length) {
      fail(
        `The picture "${of}" has ${length} panels, and the list has ${content.items.length} items.`,
        'List one caption for each panel between <Picture> and </Picture>.',
      );
    }
    return { of, captions: content.items.map(({ html, text }) => ({ html, text })) };
  },
  steps: ({ captions }) => captions.length - 1,
  inWords: ({ of, captions }) =>
    DRAWINGS[of].panels
      .map(({ alt }, index) => `${index + 1}. ${captions[index]?.text} (Picture: ${alt})`)
      .join('\n'),
});
