/** What can be said of a slide: by its `<Slide>`, by the front matter for every slide, or in another tool's way. */
import type { Layout } from './model.ts';
import type { Reporter } from './problem.ts';
import type { WrittenBackground } from './render/background.ts';
import { ID, ID_REMEDY } from './render/widgets.ts';
import type { Fields } from './settings/fields.ts';
import { DECK_SETTINGS } from './settings/lecture-settings.ts';
import { textAttributes } from './source/attributes.ts';
import { lineOf, type JsxElement } from './source/nodes.ts';
import { suggest } from './typos.ts';

const LAYOUTS: Layout[] = ['default', 'title', 'section', 'centre', 'statement', 'wide'];
/** reveal.js's. */
const TRANSITIONS = ['none', 'fade', 'slide', 'convex', 'concave', 'zoom'];

const TAG_ATTRIBUTES = ['id', 'title', 'layout', 'background', 'class', 'autoAnimate', ...DECK_SETTINGS];
const TAG_FLAGS = ['autoAnimate', 'slideNumbers', 'lineNumbers'];

export interface SlideSettings extends WrittenBackground {
  id?: string;
  title?: string;
  layout?: Layout;
  classes?: string[];
  /** CSS declarations for the slide itself. */
  style?: string;
  textSize?: string;
  /** Markdown, which may be empty. */
  header?: string;
  footer?: string;
  /** An image's path. */
  logo?: string;
  slideNumbers?: boolean;
  lineNumbers?: boolean;
  /** Its lists appear an item at a time. */
  incremental?: boolean;
  transition?: string;
  /** reveal.js's other attributes for animating a slide, such as `data-auto-animate`. */
  animation?: Record<string, string>;
  /** Its depth in a table of contents, where 0 leaves it out. */
  level?: number;
}

/** The settings together. Where several give the same one, the last has its way. */
export function mergeSettings(...layers: (SlideSettings | undefined)[]): SlideSettings {
  const entries = layers.flatMap((layer) => Object.entries(layer ?? {}));
  return {
    ...Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
    animation: Object.assign({}, ...layers.map((layer) => layer?.animation)),
  };
}

type Fail = (cause: string, remedy: string) => void;

function readTextSize(written: string | undefined, fail: Fail): string | undefined {
  if (written === undefined) return undefined;
  const [, amount, unit = 'px'] = /^(\d+(?:\.\d+)?) ?(px|%)?$/.exec(written) ?? [];
  const [least, most] = unit === 'px' ? [8, 120] : [30, 400];
  if (Number(amount) >= least && Number(amount) <= most) return amount + unit;
  fail(
    `"${written}" is not a text size.`,
    'Write pixels from 8 to 120, as in 24, or a share of the usual 28, as in 80%.',
  );
  return undefined;
}

/** One of reveal.js's transitions, or two as in `fade-in slide-out`. */
export function isTransition(written: string): boolean {
  const names = written.includes(' ') ? written.replace(/-(?:in|out)\b/g, '').split(' ') : [written];
  return names.every((name) => TRANSITIONS.includes(name));
}

export function readTransition(written: string | undefined, fail: Fail): string | undefined {
  if (written === undefined || isTransition(written)) return written;
  fail(`There is no transition "${written}".`, suggest(written, TRANSITIONS));
  return undefined;
}

/** What the front matter says of every slide. Each format reads its own names for transitions. */
export function readDeckSettings(fields: Fields): SlideSettings {
  const textOrNone = (name: string): string | undefined =>
    fields.has(name) ? (fields.text(name)?.replace(/^false$/, '') ?? '') : undefined;
  const flag = (name: string): boolean | undefined => (fields.has(name) ? fields.flag(name) : undefined);
  return {
    textSize: readTextSize(fields.text('textSize'), (cause, remedy) =>
      fields.error('textSize', cause, remedy),
    ),
    header: textOrNone('header'),
    footer: textOrNone('footer'),
    slideNumbers: flag('slideNumbers'),
    lineNumbers: flag('lineNumbers'),
  };
}

export function readSlideTag(tag: JsxElement, reporter: Reporter): SlideSettings {
  const given = textAttributes(tag, TAG_ATTRIBUTES, reporter, TAG_FLAGS);
  const fail: Fail = (cause, remedy) => reporter.error(lineOf(tag), cause, remedy);
  const flag = (name: string): boolean | undefined => (name in given ? given[name] !== 'false' : undefined);
  const { id, title, background, header, footer } = given;
  const isId = id === undefined || ID.test(id);
  if (!isId) fail(`"${id}" cannot be an id.`, ID_REMEDY);
  const layout = LAYOUTS.find((each) => each === given.layout?.replace('center', 'centre'));
  if (given.layout && !layout) fail(`There is no layout "${given.layout}".`, suggest(given.layout, LAYOUTS));
  return {
    id: isId ? id : undefined,
    title,
    layout,
    background,
    header,
    footer,
    classes: given.class === undefined ? undefined : classesIn(given.class),
    textSize: readTextSize(given.textSize, fail),
    transition: readTransition(given.transition, fail),
    animation: flag('autoAnimate') ? { 'data-auto-animate': '' } : undefined,
    slideNumbers: flag('slideNumbers'),
    lineNumbers: flag('lineNumbers'),
  };
}

export function classesIn(written: string): string[] {
  return written.split(/\s+/).filter(Boolean);
}

/** Another tool's name for a slide, as an id. */
export function asId(name: string | undefined): string | undefined {
  return name?.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^\d+$/, 'slide-$&') || undefined;
}
