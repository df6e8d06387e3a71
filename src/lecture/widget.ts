import type { ZodMiniType } from 'zod/mini';
import type { Deadline } from './model.ts';

export { deadlineInWords } from './deadlines.ts';
export type { Deadline };

/**
 * Where a widget's items come from: a list's entries, a picture that stands alone, or a code block's lines.
 * A `listing` is coloured as a whole. Its `lines` are each coloured alone, so their colours say nothing of their order.
 */
export type ItemSource = 'list' | 'picture' | 'listing' | 'lines';

/** What the author wrote between a widget's tags. */
export interface WidgetContent {
  /** Which of the widget's `itemsFrom` came first, if any is there. */
  source?: ItemSource;
  /** In `text`, a picture is its alt text and 10<sup>3</sup> is 10^3. `checked` is set for `- [ ]` and `- [x]`. */
  items: { html: string; text: string; checked?: boolean }[];
  /** Fenced code blocks, included files too. */
  code: { language: string; text: string }[];
  /** Everything but the items. */
  html: string;
  text: string;
}

export const OWN_PORTS = 'own-ports';

export interface WidgetSource {
  content: WidgetContent;
  slide: { id: string; title: string };
  lecture: { id: string; title: string; date?: string; language?: string };
  course: { title: string; language: string; timeZone: string; deadlines: Deadline[] };
  /** Stops with the tag's file and line. */
  fail: (cause: string, remedy: string) => never;
}

export interface Widget<Props, Settings> {
  /** The tag's attributes, apart from `id`. Any other attribute is an error. */
  props: ZodMiniType<Props>;
  /** What may give the content its items. By default, a list. */
  itemsFrom?: ItemSource[];
  /** Without this, the settings are the props. */
  settings?: (props: Props, source: WidgetSource) => Settings;
  /** Settings that reach the activity's rules, but no page. */
  secrets?: (keyof Settings & string)[];
  /** How many clicks the widget takes before the slide moves on. */
  steps?: (settings: Settings) => number;
  /** Settings to use instead for a lone reader. Their deck passes over any steps that these take away. */
  soloSettings?: Partial<Settings>;
  /** The widget as Markdown, for `/LECTURE.md`. It gets no secrets. */
  inWords?: (settings: Settings) => string;
  /** The origins that its frames may load. `OWN_PORTS` stands for every port of the machine that serves the class. */
  frames?: (settings: Settings) => string[];
  /** Whether its slide shows the join code. By default it does if students can act in its activity. */
  takesAnswers?: boolean;
  /** Makes the activity part of every class, under its kind as id, with a tab of this name on the phone. */
  tab?: string;
  /** Other kinds that its `Compose.tsx` starts. They are built with it, even if no lecture uses them. */
  launches?: string[];
  /** It goes beside a slide's main widget, so its usual id is not the slide's own, which is left for that one. */
  aside?: boolean;
  /**
   * For a widget with a `Layer.tsx`: capital letters, each with a word for what it does. They work in the deck and
   * the console, where pressing one loads the layer. The first is also a button there.
   */
  keys?: Record<string, string>;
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
export type WidgetCatalogue = Record<string, AnyWidget & { isBuiltIn?: boolean }>;

/** For a widget's `markup` setting, which lets `OptionText` show options as the author formatted them. */
export function markupOf(items: WidgetContent['items']): [text: string, html: string][] {
  const formatted = items.filter(({ html }) => html.includes('<'));
  return formatted.map(({ text, html }) => [text, withCaption(html)]);
}

const IMAGE = '<img(?:[^>"]|"[^"]*")*>';

/** Keeps the words before or after a picture together, so that they can be laid out as its caption. */
function withCaption(html: string): string {
  return html
    .replace(new RegExp(`^(${IMAGE})((?:(?!<img).)+)$`, 's'), '$1<span>$2</span>')
    .replace(new RegExp(`^((?:(?!<img).)+)(${IMAGE})$`, 's'), '<span>$1</span>$2');
}

/** The file names of the items' pictures, if they have any. A name changes with its picture, but not with the site's base. */
export function picturesOf(items: WidgetContent['items']): string[] | undefined {
  const addresses = items.flatMap(({ html }) => html.match(/(?<=<img src=")[^"]+/g) ?? []);
  return addresses.length > 0
    ? addresses.map((address) => address.slice(address.lastIndexOf('/') + 1))
    : undefined;
}

/** Pages and reports know an option by its text, so those that only look different get their letter in it. */
export function namedApart(items: WidgetContent['items']): WidgetContent['items'] {
  return items.map((item, index) => {
    const letter = String.fromCharCode(65 + index);
    if (!item.text) return { ...item, text: `Option ${letter}` };
    const hasNamesake = items.some(({ text, html }) => text === item.text && html !== item.html);
    return hasNamesake ? { ...item, text: `${item.text} (${letter})` } : item;
  });
}
