import { Fields } from '../settings/fields.ts';
import { isTransition } from '../slide-settings.ts';
import { YAML_BLOCK } from '../source/front-matter.ts';
import { countNewlines, endOf, find, matchesAt } from '../source/text.ts';
import type { Format, TextMatches, PlannedImport, PlannedSlide } from './format.ts';
import { convertSlidevHtml } from './slidev-html.ts';
import { APPLIED, embeddedPage, HARMLESS, readHeadmatter, settingsOf } from './slidev-settings.ts';
import { BLOCK_SYNTAX, convertSlidev, INLINE_SYNTAX } from './slidev-tree.ts';

/** Settings that only Slidev has, at the top of a file. */
const OWN_SETTINGS = 'theme layout src class background highlighter drawings mdc colorSchema'.split(' ');
const OWN_SYNTAX = /^::right::|^<v-clicks?\b|^<\w+ v-click|^<<< /m;

const SETTING_LINE = /[a-z][\w-]*: .*\n(?: .*\n)*/.source;
const KNOWN_SETTING = [...OWN_SETTINGS, ...APPLIED, ...HARMLESS].join('|');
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

export function looksLikeSlidev(frontMatter: Fields, textMatches: TextMatches): boolean {
  const transition = frontMatter.data('transition');
  const hasOwnTransition =
    typeof transition === 'string' && !isTransition(transition) && /-|\|/.test(transition);
  return (
    OWN_SETTINGS.some((name) => frontMatter.has(name)) ||
    hasOwnTransition ||
    textMatches(SLIDE_SETTINGS) ||
    textMatches(OWN_SYNTAX)
  );
}

export const slidev: Format = {
  name: 'slidev',
  htmlIsJsx: false,
  ruler: RULER,
  forcedRuler: RULER,
  breaksInLists: false,
  blockSyntax: BLOCK_SYNTAX,
  inlineSyntax: INLINE_SYNTAX,
  css: { isScoped: true, hasUtilities: true },
  convert: convertSlidev,
  convertHtml: convertSlidevHtml,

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

  plan(slides, file) {
    const { frontMatter, isImported, reporter } = file;
    const firstSlidesNames = isImported ? file.otherNames : readHeadmatter(file);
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
        const settings = settingsOf(fields, index === 0 ? firstSlidesNames : fields.names, reporter);
        if (index === 0 && !isImported) settings.layout ??= 'title';
        planned.push({ slide, settings, additions: embeddedPage(fields) });
      }
    }
    return planned;
  },
};
