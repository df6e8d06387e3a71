import type { Layout } from '../model.ts';
import type { SlideSettings } from '../outline.ts';
import type { Reporter } from '../problem.ts';
import { Fields } from '../settings/fields.ts';
import { YAML_BLOCK } from '../source/front-matter.ts';
import { passageOf, type Passage } from '../source/passage.ts';
import { countNewlines, endOf, find, matchesAt } from '../source/text.ts';
import type { Format, HasSign, PlannedImport, PlannedSlide } from './format.ts';
import { BLOCK_SYNTAX, convertSlidev, INLINE_SYNTAX } from './slidev-tree.ts';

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
const OWN_SETTINGS =
  'theme layout src transition class background highlighter drawings mdc colorSchema'.split(' ');
const OWN_SYNTAX = /^::right::|^<v-clicks?\b|^<\w+ v-click|^<<< /m;

const SETTING_LINE = /[a-z][\w-]*: .*\n(?: .*\n)*/.source;
const KNOWN_SETTING = [...OWN_SETTINGS, ...APPLIED, ...HARMLESS, 'clicks', 'zoom'].join('|');
/** remark has slides of settings alone too, but its "layout" is true or false. */
const REMARK_TEMPLATE = `(?:${SETTING_LINE}){0,19}layout: (?:true|false)$`;
/** Settings between two rulers. Unless Slidev knows one of them, such lines are a short slide. */
const SLIDE_SETTINGS = new RegExp(
  `^---\\n(?!${REMARK_TEMPLATE})(?=(?:${SETTING_LINE}){0,19}(?:${KNOWN_SETTING}): )(?:${SETTING_LINE}){1,20}---$`,
  'm',
);

const STARTS_WITH_SETTING = /\n(?:#.*\n)*[a-z][\w-]*:\s/y;
/** Slidev takes any YAML that opens a slide for settings. Here it must start with one of them, or it is code. */
const FENCED_SETTINGS =
  /\s*\n```ya?ml\n((?:#.*\n)*(?:layout|transition|class|background|src|clicks|hide):.*\n(?:.*\n)*?)```$/my;
const RULER = /-{3,}[ \t]*$/my;

export function looksLikeSlidev(frontMatter: Fields, hasSign: HasSign): boolean {
  return OWN_SETTINGS.some((name) => frontMatter.has(name)) || hasSign(SLIDE_SETTINGS) || hasSign(OWN_SYNTAX);
}

export const slidev: Format = {
  name: 'slidev',
  htmlIsJsx: false,
  ruler: RULER,
  forcedRuler: RULER,
  breaksInLists: false,
  blockSyntax: BLOCK_SYNTAX,
  inlineSyntax: INLINE_SYNTAX,
  convert: convertSlidev,

  readSlideSettings(text, offset, line, reporter) {
    const block = find(
      matchesAt(STARTS_WITH_SETTING, text, offset) ? YAML_BLOCK : FENCED_SETTINGS,
      text,
      offset,
    );
    if (!block) return undefined;
    const [whole, yaml = ''] = block;
    const firstLine = line + countNewlines(whole) - countNewlines(yaml);
    return { fields: Fields.parse(yaml, firstLine, reporter), end: endOf(block) };
  },

  plan(slides, { frontMatter, otherNames, isImported, reporter }) {
    const planned: (PlannedSlide | PlannedImport)[] = [];
    for (const [index, slide] of slides.entries()) {
      // The front matter is also the first slide's settings.
      const fields = index === 0 ? frontMatter : slide.fields;
      if (!fields) {
        planned.push({ slide });
        continue;
      }
      const src = fields.text('src');
      const hidden = fields.flag('hide') || fields.flag('disabled');
      if (src) {
        planned.push({ src, hidden, line: fields.lineOf('src') });
      } else if (!hidden) {
        const settings = settingsOf(fields, index === 0 ? otherNames : fields.names, reporter);
        if (index === 0 && !isImported) settings.layout ??= 'title';
        planned.push({ slide, settings, additions: sideImage(fields) });
      }
    }
    return planned;
  },
};

/** The layouts `image-left` and `image-right`, as the image keywords that do the same. */
function sideImage(fields: Fields): Passage[] {
  const side = /^image-(left|right)$/.exec(fields.text('layout') ?? '')?.[1];
  const image = side && fields.text('image');
  return image ? [passageOf(`![bg ${side}](<${image}>)`, fields.lineOf('image'))] : [];
}

function settingsOf(fields: Fields, names: string[], reporter: Reporter): SlideSettings {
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
