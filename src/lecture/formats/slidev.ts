import type { Layout } from '../model.ts';
import type { SlideSettings } from '../outline.ts';
import type { Reporter } from '../problem.ts';
import type { Fields } from '../settings/fields.ts';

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
  'two-cols': 'default',
  'two-cols-header': 'default',
};
const APPLIED = ['layout', 'background', 'image', 'src', 'title', 'routeAlias', 'hide', 'disabled'];
/** These change nothing on a slide. */
const HARMLESS = [
  'info',
  'author',
  'keywords',
  'highlighter',
  'drawings',
  'download',
  'exportFilename',
  'hideInToc',
  'level',
  'mdc',
  'comark',
  'duration',
];
/** Settings that only Slidev has, at the top of a file. */
const TELLING = 'theme layout src transition class background highlighter drawings mdc colorSchema'.split(
  ' ',
);
const SLIDE_SETTINGS = /\n---\n((?:[a-z][\w-]*: .*\n(?: .*\n)*){1,20})(?=---$)/gm;
/** Without one of these, such lines are a short slide. */
const SLIDE_SETTING = new RegExp(
  `^(?:${[...TELLING, ...APPLIED, ...HARMLESS, 'clicks', 'zoom'].join('|')}):`,
  'm',
);

/** `body` is the file after its front matter. */
export function looksLikeSlidev(fields: Fields, body: string): boolean {
  return (
    TELLING.some((name) => fields.has(name)) ||
    [...body.matchAll(SLIDE_SETTINGS)].some(([, yaml = '']) => SLIDE_SETTING.test(yaml)) ||
    /^::right::|^<v-clicks?\b|^<\w+ v-click|^<<< /m.test(body)
  );
}

export function slidevSettings(fields: Fields, names: string[], reporter: Reporter): SlideSettings {
  const written = fields.text('layout');
  const layout = written && Object.hasOwn(LAYOUTS, written) ? LAYOUTS[written] : undefined;
  if (written && !layout) {
    reporter.warn(
      fields.lineOf('layout'),
      `Slidev’s layout "${written}" is not applied.`,
      `Use one of ${Object.keys(LAYOUTS).join(', ')}.`,
    );
  }
  for (const name of names.filter((each) => !APPLIED.includes(each) && !HARMLESS.includes(each))) {
    if (name === 'theme' && fields.data(name) === 'default') continue;
    const remedy = 'Remove it. The course’s look is set by "colour", "logo" and "stylesheet" in course.yaml.';
    reporter.warn(fields.lineOf(name), `Slidev’s "${name}" is not applied.`, remedy);
  }
  const backdrop = written === 'image' ? 'image' : 'background';
  return {
    layout,
    background: fields.colour(backdrop),
    id: fields.text('routeAlias')?.replace(/[^\p{L}\p{N}_]+/gu, '-'),
    title: names.includes('title') ? fields.text('title') : undefined,
    line: fields.lineOf(backdrop),
  };
}
