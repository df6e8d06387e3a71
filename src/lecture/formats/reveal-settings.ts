/** reveal.js's settings for a slide and for a deck, which Quarto has too. */
import type { Reporter } from '../problem.ts';
import type { Fields } from '../settings/fields.ts';
import { asId, classesIn } from '../slide-settings.ts';
import type { Attributes } from './attributes.ts';
import { embedOf, noticeNotApplied, transitionLike } from './common.ts';
import type { Deck, WrittenSettings } from './format.ts';

export const DARK_THEME = /^(?:black|black-contrast|dark|league|night|moon|blood|dracula)$/;
export const LIGHT_THEME = /^(?:white|white-contrast|beige|serif|simple|solarized|sky)$/;

const ANIMATION = /^(?:auto-animate(?:-(?:id|restart|easing|duration|unmatched))?|transition-speed)$/;
const APPLIED =
  /^(?:id|style|state|menu-title|visibility|footer|transition|background(?:-(?:color|gradient|image|size|position|repeat|opacity|video|iframe))?)$/;

/** A slide's attributes, with or without `data-`. */
export function readSlideAttributes(
  { classes, values }: Attributes,
  line: number,
  reporter: Reporter,
): WrittenSettings {
  const entries = Object.entries(values).map(
    ([name, value = '']) => [name.replace(/^data-/, ''), value] as const,
  );
  const given: Attributes['values'] = Object.fromEntries(entries);
  for (const [name] of entries) {
    if (!APPLIED.test(name) && !ANIMATION.test(name))
      noticeNotApplied(`The slide’s "${name}"`, line, reporter);
  }
  const animation = entries.filter(
    ([name, value]) => ANIMATION.test(name) && (value !== 'false' || name.endsWith('unmatched')),
  );
  return {
    ...backgroundIn(given),
    line,
    id: asId(given.id),
    title: given['menu-title'],
    // reveal.js puts a slide's state on the page, for styles to go by.
    classes: [...classes, ...classesIn(given.state ?? '')],
    style: given.style,
    footer: given.footer?.replace(/^false$/, ''),
    hidden: given.visibility === 'hidden',
    transition: transitionLike(given.transition, line, reporter),
    animation: Object.fromEntries(
      animation.map(([name, value]) => [`data-${name}`, name === 'auto-animate' ? '' : value]),
    ),
  };
}

function backgroundIn(given: Attributes['values']): WrittenSettings {
  const [color, gradient, image, size, position, repeat, opacity, video, iframe] =
    'color gradient image size position repeat opacity video iframe'
      .split(' ')
      .map((name) => given[`background-${name}`]);
  const isImage =
    /\.\w{3,4}(?:[?#]|$)|^https?:/.test(given.background ?? '') && !given.background?.includes('(');
  const src = image ?? (isImage ? given.background : undefined);
  return {
    background: gradient ?? color ?? (isImage ? undefined : given.background),
    pictures: src ? [{ src, size, position, repeat, opacity }] : undefined,
    embed: video ? embedOf('video', video.split(',')[0] ?? '') : iframe && embedOf('iframe', iframe),
  };
}

/** The options that `applyDeckOptions` reads, and those for controls and sizes that Lectern has its own way with. */
const DECK_OPTION =
  /^(?:transition|transitionspeed|slidenumber|center|width|height|margin|m(?:in|ax)scale|controls.*|progress|history|hash.*|keyboard|overview|touch|help|navigationmode|showslidenumber|backgroundtransition|viewdistance|pdf.*|mousewheel|previewlinks|rtl|dir)$/;

export function isDeckOption(name: string): boolean {
  return DECK_OPTION.test(name.toLowerCase().replaceAll('-', ''));
}

/** Applies the options of reveal.js that are among some settings. */
export function applyDeckOptions(options: Fields, deck: Deck, reporter: Reporter): void {
  const { defaults } = deck;
  const speed = options.text('transitionSpeed');
  defaults.transition =
    transitionLike(options.text('transition'), options.lineOf('transition'), reporter) ?? defaults.transition;
  if (speed) defaults.animation = { 'data-transition-speed': speed };
  if (options.has('slideNumber')) defaults.slideNumbers = options.data('slideNumber') !== 'false';
  // What is sized in pixels keeps its share of the slide's height.
  const height = Number(options.data('height'));
  if (height >= 300 && height <= 3000) deck.pixel = 720 / height;
}
