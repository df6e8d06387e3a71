/** What Slidev's settings mean, for a deck and for each of its slides. */
import type { Layout } from '../model.ts';
import type { Reporter } from '../problem.ts';
import type { Fields } from '../settings/fields.ts';
import { asId, classesIn, mergeSettings, type SlideSettings } from '../slide-settings.ts';
import { passageOf, type Passage } from '../source/passage.ts';
import { importOf } from '../styles/style-source.ts';
import { dropUnreadableDate, embedOf, noticeNotApplied, transitionLike } from './common.ts';
import type { PlanContext } from './format.ts';

const LAYOUTS: Record<string, Layout> = {
  default: 'default',
  cover: 'title',
  intro: 'title',
  section: 'section',
  center: 'centre',
  end: 'centre',
  // These stress their heading, where Lectern's own "statement" stresses the text under it.
  statement: 'centre',
  fact: 'centre',
  quote: 'centre',
  full: 'wide',
  none: 'wide',
  image: 'default',
  'image-left': 'default',
  'image-right': 'default',
  iframe: 'wide',
  'iframe-left': 'default',
  'iframe-right': 'default',
  'two-cols': 'default',
  'two-cols-header': 'default',
};
export const APPLIED =
  'layout class background image backgroundSize url src title routeAlias hide disabled transition zoom level hideInToc'.split(
    ' ',
  );
/** These change nothing on a slide. */
export const HARMLESS = (
  'info author keywords highlighter drawings download exportFilename export mdc comark duration clicks preload ' +
  'routerMode seoMeta favicon titleTemplate selectable record presenter contextMenu wakeLock remoteAssets layoutClass htmlAttrs'
).split(' ');
const FOR_DECK = ['theme', 'colorSchema', 'canvasWidth', 'defaults'];

const CANVAS_WIDTH = 980;
/** Slidev's text, in its own pixels. */
const TEXT_SIZE = 17.6;
/** Slidev loads these by itself. */
const STYLESHEETS = ['style.css', 'styles/index.css'];

/** Applies what the front matter says of the whole deck. Returns the names that are left for its first slide. */
export function readHeadmatter({ frontMatter, otherNames, deck, hasFile, reporter }: PlanContext): string[] {
  dropUnreadableDate(frontMatter, reporter);
  const theme = frontMatter.text('theme') ?? 'default';
  if (theme !== 'default')
    noticeNotApplied(`Slidev’s theme "${theme}"`, frontMatter.lineOf('theme'), reporter);
  const stylesheet = STYLESHEETS.find(hasFile);
  if (stylesheet) deck.styles.push({ css: importOf(stylesheet), line: 1 });

  const width = Number(frontMatter.data('canvasWidth'));
  deck.pixel = 1280 / (width >= 300 && width <= 4000 ? width : CANVAS_WIDTH);
  deck.scheme = frontMatter.text('colorSchema') === 'dark' ? 'dark' : 'light';
  const defaults = frontMatter.group('defaults');
  const {
    layout,
    classes,
    transition = transitionIn(frontMatter, reporter),
  } = settingsOf(defaults, defaults.names, reporter);
  deck.defaults = mergeSettings(deck.defaults, {
    layout,
    classes,
    transition,
    tone: deck.scheme === 'dark' ? 'light' : undefined,
  });
  return otherNames.filter((name) => !FOR_DECK.includes(name));
}

function transitionIn(fields: Fields, reporter: Reporter): string | undefined {
  const written = fields.data('transition');
  if (!written) return undefined;
  return transitionLike(
    typeof written === 'string' ? written : 'custom',
    fields.lineOf('transition'),
    reporter,
  );
}

/** `names` are those of the settings that are meant for this slide. */
export function settingsOf(fields: Fields, names: string[], reporter: Reporter): SlideSettings {
  const written = fields.text('layout');
  const layout = written && Object.hasOwn(LAYOUTS, written) ? LAYOUTS[written] : undefined;
  if (written && !layout) {
    reporter.notice(
      fields.lineOf('layout'),
      `Slidev’s layout "${written}" is not applied.`,
      `Use one of ${Object.keys(LAYOUTS).join(', ')}.`,
    );
  }
  for (const name of names.filter((each) => !APPLIED.includes(each) && !HARMLESS.includes(each))) {
    noticeNotApplied(`Slidev’s "${name}"`, fields.lineOf(name), reporter);
  }
  const zoom = Number(fields.data('zoom'));
  // Styles may name a slide by its layout.
  const classes = [
    ...(written && written !== 'default' ? [written] : []),
    ...fields.texts('class').flatMap(({ text }) => classesIn(text)),
  ];
  return {
    ...backgroundIn(fields, written ?? ''),
    layout,
    classes: classes.length > 0 ? classes : undefined,
    id: asId(fields.text('routeAlias')),
    title: names.includes('title') ? fields.text('title') : undefined,
    transition: transitionIn(fields, reporter),
    textSize: zoom > 0 ? `${Math.round((zoom * TEXT_SIZE * 1280) / CANVAS_WIDTH)}px` : undefined,
    level: fields.flag('hideInToc') ? 0 : Number(fields.data('level')) || undefined,
  };
}

function backgroundIn(fields: Fields, layout: string): SlideSettings {
  const name = layout.startsWith('image') ? 'image' : 'background';
  const written = fields.colour(name);
  const line = fields.lineOf(name);
  if (!written || !/^[^#(]*[./]/.test(written)) return { background: written, line };
  const edge = (['left', 'right'] as const).find((each) => layout === `image-${each}`);
  const picture = { src: written, size: fields.text('backgroundSize'), side: edge && { edge, percent: 50 } };
  // A cover's picture is dimmed, so that its title can be read.
  return { pictures: [name === 'image' ? picture : { ...picture, filter: 'brightness(0.5)' }], line };
}

/** What the `iframe` layouts show. */
export function embeddedPage(fields: Fields): Passage[] {
  const url = fields.text('layout')?.startsWith('iframe') && fields.text('url');
  return url ? [passageOf(embedOf('iframe', url), fields.lineOf('url'))] : [];
}
