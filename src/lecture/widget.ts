import type { ZodMiniType } from 'zod/mini';
import type { Deadline } from './model.ts';

export { deadlineInWords } from './deadlines.ts';
export type { Deadline };

/** What the author wrote between a widget's tags. */
export interface WidgetContent {
  /** The entries of the first list. `checked` is set for `- [ ]` and `- [x]`. */
  items: { html: string; text: string; checked?: boolean }[];
  /** Fenced code blocks, included files too. */
  code: { language: string; text: string }[];
  /** Everything but that list. */
  html: string;
  text: string;
}

export interface WidgetSource {
  content: WidgetContent;
  slide: { id: string; title: string };
  lecture: { id: string; title: string; date?: string };
  course: { title: string; timeZone: string; deadlines: Deadline[] };
  /** Stops with the tag's file and line. */
  fail: (cause: string, remedy: string) => never;
}

export interface Widget<Props, Settings> {
  /** The tag's attributes, apart from `id`. Any other attribute is an error. */
  props: ZodMiniType<Props>;
  /** Without this, the settings are the props. */
  settings?: (props: Props, source: WidgetSource) => Settings;
  /** Settings that reach the activity's rules, but no page. */
  secrets?: (keyof Settings & string)[];
  /** How many clicks the widget takes before the slide moves on. */
  steps?: (settings: Settings) => number;
  /** The widget as Markdown, for `/LECTURE.md`. It gets no secrets. */
  inWords?: (settings: Settings) => string;
  /** Whether its slide shows the join code. By default it does if students can act in its activity. */
  takesAnswers?: boolean;
  /** Makes the activity part of every class, under its kind as id, with a tab of this name on the phone. */
  tab?: string;
}

/**
 * Says how a tag in a lecture becomes a widget's settings. Make it the default export of `widget.ts` in
 * the widget's folder. It runs when the lecture is built, and never in a browser.
 *
 * @example
 * In `demos/riddle/widget.ts`, for `<Riddle hints={2}>An echo</Riddle>`:
 * ```ts
 * import { defineWidget } from 'lectern/widget';
 * import * as z from 'zod/mini';
 *
 * export default defineWidget({
 *   props: z.object({ hints: z._default(z.int(), 0) }),
 *   settings({ hints }, { content, fail }) {
 *     if (!content.text) fail('This riddle has no answer.', 'Write it between the tags.');
 *     return { hints, answer: content.text };
 *   },
 *   // The activity's rules get the answer, and no page does.
 *   secrets: ['answer'],
 *   steps: ({ hints }) => hints,
 * });
 * ```
 */
export function defineWidget<Props, Settings = Props>(
  widget: Widget<Props, Settings>,
): Widget<Props, Settings> {
  return widget;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- one table holds widgets of many types
export type AnyWidget = Widget<any, any>;

/** Widgets by kind. The kind `word-cloud` is written `<WordCloud>`. */
export type WidgetCatalogue = Record<string, AnyWidget>;

/** For a widget's `markup` setting, which lets `OptionText` show options as the author formatted them. */
export function markupOf(items: WidgetContent['items']): [text: string, html: string][] {
  const formatted = items.filter(({ html }) => html.includes('<'));
  return formatted.map(({ text, html }) => [text, html]);
}
