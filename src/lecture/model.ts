/** The one model that every view is made from. */

import type { Assets } from './file-content.ts';
export interface Course {
  title: string;
  description: string;
  language: string;
  direction: Direction;
  timeZone: string;
  /** A hex colour for accents. */
  colour?: string;
  /** The CSS that makes it the theme's accent. */
  accentStyles?: string;
  /** The logo's address. */
  logo?: string;
  /** The course's own CSS. */
  stylesheet: string;
  /** Its lasting address, ending with a slash. */
  url?: string;
  /** The schedule says when each thing that is held back will be released, and when it is due. */
  announce: boolean;
  /** The order of the menu, as far as the author has given it. */
  nav: NavEntry[];
  /** Those in its settings, then the due dates of the pages that are out or announced. */
  deadlines: Deadline[];
  /** By number, the Monday on which each week with a lecture or page starts, if that is known. */
  weekStarts: Record<number, string>;
  /** In teaching order, drafts included. */
  lectures: Lecture[];
  /** By address, drafts included. The one whose id is empty opens the home page. */
  pages: CoursePage[];
  /** The logo, and files that the stylesheet points at, by their path under the site's base. */
  assets: Assets;
}

export type Direction = 'ltr' | 'rtl';

/** Titles and options that have maths: the plain text by which each is known, and its HTML. */
export type Markup = [text: string, html: string][];

/** `id` is that of a lecture, a page, a folder of pages, or `lectures` for all of those. Or else it is a link. */
export type NavEntry = { id: string; title?: string } | { title: string; href: string };

export interface Deadline {
  title: string;
  detail?: string;
  /** The address of the page that says more. */
  href?: string;
  /** In epoch milliseconds. Absent when there is no single date. */
  at?: number;
  until?: number;
  /** It has a day but no time: `at` is the start of that day in the course's time zone. */
  allDay: boolean;
}

export interface Lecture {
  id: string;
  /** Relative to the course folder. */
  file: string;
  title: string;
  description: string;
  /** As YYYY-MM-DD. */
  date?: string;
  /** When that day starts in the course's time zone. */
  startsAt?: number;
  /** When lone readers get its answers, from `answers` or else the end of its day. With neither, a class decides. */
  answersFrom?: number;
  week?: number;
  draft: boolean;
  /** Until then it is in no published file. */
  releaseAt?: number;
  /** HTML that ends the reading page. */
  credit: string;
  /** The same, as Markdown. */
  creditMarkdown: string;
  /** CSS that only this lecture needs, such as for maths. */
  styles: string;
  markup: Markup;
  /** These two are set only if it has its own. */
  language?: string;
  direction?: Direction;
  /** The tool that it was written for, unless that is Lectern. */
  format?: string;
  /** Set if it has styles of its own, or needs those for other tools' classes. */
  look?: LectureLook;
  slides: Slide[];
  /** Set if its file imports or exports. */
  code?: LectureCode;
  /** Set once Astro has run that code. */
  components?: Components;
  /** Files that the lecture's public HTML points at, by their path under the site's base. */
  assets: Assets;
}

/** A page is a lecture with one slide, whose `html` is all of its text. Its id may have slashes. */
export interface CoursePage extends Lecture {
  due?: Pick<Deadline, 'at' | 'allDay'>;
}

/** A lecture's own CSS, confined to its slides. */
export interface LectureLook {
  deck: string;
  /** What is left of it where text flows, on a phone and on the reading page. */
  flowing: string;
  /** The address of the same, if there is any. */
  address?: string;
}

/** What a lecture's fragments may refer to. */
export interface LectureCode {
  statements: Statement[];
  frontMatter?: Record<string, unknown>;
}

/** What a lecture's pages must load for its imported components. */
export interface Components {
  styles: string;
  /** The addresses of modules. */
  scripts: string[];
  /** The addresses of the same for a phone, which loads them once it is in this lecture's class. */
  phoneScript: string;
  phoneStyles: string;
}

/** An `import` or an `export`, as it was written. */
export interface Statement {
  line: number;
  source: string;
  /** The names that it defines. */
  names: string[];
  /** On an import, the path or package. */
  from?: string;
}

/** A piece of a slide that only Astro can render, such as an imported component. */
export interface Fragment {
  /** The number in its marker. */
  index: number;
  line: number;
  /** MDX. */
  source: string;
}

export type Layout = 'default' | 'title' | 'section' | 'centre' | 'statement' | 'wide';

/**
 * The HTML here keeps to these marks:
 * - The slide's first heading is an `<h2 class="slide-title">`, and later headings rank below it.
 *   In a lecture with a `look`, each heading has the depth that was written as `data-depth`.
 * - `data-step="N"` is on an element that appears at step N, from 1, or else has its `data-effect` then.
 * - A callout is `<div class="callout" data-kind="note">`, and starts with `<p class="callout-title">`.
 * - Code is `<figure class="code" style="--lines:L;--columns:C">`, then any `<figcaption>`, then
 *   `<pre tabindex="0"><code>` with a `<span class="line">` for each line and a newline between lines.
 *   Tokens have the classes `t-keyword`, `t-string`, `t-comment`, `t-function`, `t-constant` and
 *   `t-punctuation`. With highlights, the figure has `data-lit="FIRST LAST"`, the range of steps that it
 *   spans, and a line has `data-lit-at="0 2"`, the steps at which it is lit. With line numbers the figure
 *   has `data-numbered`, and if it is to scroll rather than shrink, `data-scrolls`.
 * - Columns are `<div class="columns">` around a `<div class="column">` each. Any `--split` style
 *   is a value for `grid-template-columns`.
 * - A table is inside `<div class="table" tabindex="0">`.
 * - Footnotes end the text as `<ol class="footnotes">`, and their marks are `<sup class="footnote-mark">`.
 * - A widget is exactly `<div class="widget" data-widget="ID"></div>`.
 * - A fragment is a `fragmentMarker`, until Astro has rendered it. So it is in `markdown` and `text`.
 */
export interface Slide {
  id: string;
  title: string;
  /** Set only if the slide was brought in from another file than the lecture's. */
  file?: string;
  line: number;
  layout: Layout;
  background?: Background;
  look?: SlideLook;
  /** Clicks that the slide takes before the next one. */
  steps: number;
  html: string;
  reading: string;
  /** Private. Its images are data URLs, so that they are never published. */
  notes: string;
  /** The slide and its reading text, with widgets in words and no notes or secrets. */
  markdown: string;
  /** The slide alone as plain text. */
  text: string;
  widgets: WidgetUse[];
  fragments: Fragment[];
}

export interface Background {
  colour?: string;
  gradient?: string;
  /** The address of an image that simply covers the slide. */
  image?: string;
  /** Any other images. They share the slide, or the side of it that the text leaves to them. */
  pictures?: Picture[];
  side?: { edge: 'left' | 'right'; percent: number };
  /** The pictures are one above another. */
  isVertical?: boolean;
  /** Whether text on it should be light or dark. */
  tone?: 'light' | 'dark';
}

export interface Picture {
  image: string;
  alt: string;
  /** CSS for a box that has it as its background. */
  style: string;
  /** It is there to be looked at, and not only to lie behind the text. */
  isContent: boolean;
  /** For one on another site, the HTML that stands for it until a page may load it. */
  placeholder?: string;
}

export interface SlideLook {
  classes?: string[];
  /** A CSS length. */
  textSize?: string;
  /** These three are HTML. Without a footer of its own, a slide has the lecture's title there. */
  header?: string;
  footer?: string;
  logo?: string;
  hidesNumber?: boolean;
  /** reveal.js's attributes for a transition and for auto-animate. */
  animation?: Record<string, string>;
}

export interface WidgetUse {
  /** The tag's `id`, or else the slide's id. A widget with a tab always has its kind as id. */
  id: string;
  kind: string;
  line: number;
  settings: Record<string, unknown>;
  secrets: Record<string, unknown>;
  /** The widget is at its own step `n` when the slide is at `firstStep + n`. */
  firstStep: number;
  steps: number;
  /** The widget in words, with no secrets. */
  markdown: string;
  /** It stands in a page or in a slide's reading text, so no class sees it and it takes none of the slide's steps. */
  readingOnly?: boolean;
}
