import { defineWidget, type AnyWidget, type ItemSource, type WidgetSource } from 'lectern/widget';
import * as z from 'zod/mini';

interface QuestionTag<Props, Settings> {
  /** The attributes of this kind alone. */
  props: z.ZodMiniObject & z.ZodMiniType<Props>;
  itemsFrom?: ItemSource[];
  /** The question, which is public, and `right`, which is not. */
  settings: (props: Props, source: WidgetSource) => Settings;
  inWords: (settings: Settings) => string;
}

const timing = z.object({
  /** Adds a step at which the class talks and answers again. */
  discuss: z._default(z.boolean(), false),
  seconds: z.optional(z.int().check(z.gte(1), z.lte(3600))),
});

type Timed<Settings> = Settings & z.output<typeof timing> & { explanation: string };

/** A question's `widget.ts`. Every kind takes `discuss` and `seconds`, and what it leaves between its tags is the explanation. */
export function defineQuestionTag<Props, Settings extends { right: unknown }>(
  tag: QuestionTag<Props, Settings>,
): AnyWidget {
  return defineWidget<unknown, Timed<Settings>>({
    props: z.extend(tag.props, timing.shape),
    itemsFrom: tag.itemsFrom,
    settings: (props, source) => ({
      ...tag.settings(props as Props, source),
      ...timing.parse(props),
      explanation: source.content.html,
    }),
    secrets: ['right', 'explanation'],
    steps: ({ discuss }) => (discuss ? 2 : 1),
    // A lone reader has no neighbour, and nobody is waiting for them.
    soloSettings: { discuss: false, seconds: 0 } as Partial<Timed<Settings>>,
    inWords: tag.inWords,
  });
}

export const bulleted = (lines: string[]): string => lines.map((text) => `- ${text}`).join('\n');

/** Indented, since the lines themselves may hold a fence. */
export const asCode = (lines: string[]): string => lines.map((text) => `    ${text}`).join('\n');
