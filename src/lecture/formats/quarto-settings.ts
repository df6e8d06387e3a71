/** What Quarto's front matter means. An option stands under the format's name, or else at the top. */
import type { Fields } from '../settings/fields.ts';
import { passageAt } from '../source/passage.ts';
import { importOf } from '../styles/style-source.ts';
import { readAttributes } from './attributes.ts';
import { dropUnreadableDate, noticeNotApplied } from './common.ts';
import type { PlanContext, PlannedSlide } from './format.ts';
import {
  applyDeckOptions,
  DARK_THEME,
  isDeckOption,
  LIGHT_THEME,
  readSlideAttributes,
} from './reveal-settings.ts';

const APPLIED = (
  'format subtitle author authors institute title-slide-attributes slide-level incremental smaller footer logo css ' +
  'theme code-line-numbers toc toc-depth toc-title'
).split(' ');
/** These are for Quarto's editor or for running code, or Lectern has its own way with them. */
const HARMLESS = (
  'editor editor_options execute knitr engine jupyter freeze cache echo warning message lang embed-resources ' +
  'self-contained scrollable auto-stretch date-format html-math-method preview-links link-external-newwindow ' +
  'highlight-style code-copy menu fig-width fig-height fig-format fig-align output-file resources categories'
).split(' ');

function formatOptions(frontMatter: Fields): Fields {
  const formats = frontMatter.group('format');
  const name =
    formats.names.find((each) => each.endsWith('revealjs')) ??
    formats.names.find((each) => /beamer|pptx/.test(each));
  return formats.group(name ?? '');
}

/** The settings that have the last word on an option. */
export function optionIn(frontMatter: Fields, name: string): Fields {
  const options = formatOptions(frontMatter);
  return options.has(name) ? options : frontMatter;
}

export function readOptions({ frontMatter, otherNames, deck, reporter }: PlanContext): void {
  const options = formatOptions(frontMatter);
  const from = (name: string): Fields => optionIn(frontMatter, name);
  const { defaults } = deck;
  for (const each of [frontMatter, options]) applyDeckOptions(each, deck, reporter);
  defaults.incremental = from('incremental').flag('incremental');
  defaults.lineNumbers ??= from('code-line-numbers').data('code-line-numbers') !== 'false';
  defaults.footer = (options.text('footer') ?? defaults.footer)?.replace(
    /\{\{< *meta +([\w-]+) *>\}\}/g,
    (_, name: string) => namesIn(frontMatter.data(name)).join(', '),
  );
  const logo = from('logo');
  defaults.logo = typeof logo.data('logo') === 'string' ? logo.text('logo') : logo.group('logo').text('path');
  if (from('smaller').flag('smaller')) defaults.textSize ??= '24px';

  deck.scheme = 'light';
  const themes = from('theme').group('theme').names.length > 0 ? [] : from('theme').texts('theme');
  for (const { text, line } of themes) {
    if (DARK_THEME.test(text)) deck.scheme = 'dark';
    else if (/\.s?css$/.test(text)) deck.styles.push({ css: importOf(text), line });
    else if (text !== 'default' && !LIGHT_THEME.test(text))
      noticeNotApplied(`The theme "${text}"`, line, reporter);
  }
  for (const { text, line } of from('css').texts('css')) deck.styles.push({ css: importOf(text), line });

  for (const each of [frontMatter, options]) {
    const unread = each
      .others([...APPLIED, ...HARMLESS])
      .filter((name) => !isDeckOption(name) && each.data(name) !== 'false');
    for (const name of unread.filter((one) => each === options || otherNames.includes(one))) {
      noticeNotApplied(`Quarto’s "${name}"`, each.lineOf(name), reporter);
    }
  }
}

/** The words of a setting that is text, or a person or place with a name, or a list of those. */
function namesIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(namesIn);
  if (typeof value !== 'object' || value === null)
    return value ? [String(value).replace(/\s+/g, ' ').trim()] : [];
  const { name, literal, given, family } = value as Record<string, unknown>;
  return (name ?? literal) ? namesIn(name ?? literal) : [namesIn([given, family]).join(' ')].filter(Boolean);
}

export function titleSlide({ frontMatter, emptySlide, reporter }: PlanContext): PlannedSlide | undefined {
  const words = (name: string): string => namesIn(frontMatter.data(name)).join(', ');
  const authors = [frontMatter.data('author') ?? frontMatter.data('authors')].flat() as Record<
    string,
    unknown
  >[];
  const places = new Set(
    namesIn([
      frontMatter.data('institute'),
      ...authors.map((each) => each?.affiliations ?? each?.affiliation),
    ]),
  );
  // These stand for the day on which Quarto ran.
  const date = words('date').replace(/^(?:last-modified|today|now|`.*)$/, '');
  const lines = [words('subtitle'), namesIn(authors).join(', '), [...places].join(', '), date].filter(
    Boolean,
  );
  const title = words('title');
  const line = frontMatter.lineOf('title');
  dropUnreadableDate(frontMatter, reporter);
  if (!title) return undefined;

  // The lecture then takes its title from the slide, without the markup.
  frontMatter.remove('title');
  const given = optionIn(frontMatter, 'title-slide-attributes').group('title-slide-attributes');
  const attributes = readAttributes(
    given.names.map((name) => `${name}="${given.colour(name) ?? ''}"`).join(' '),
  );
  const settings = readSlideAttributes(attributes, given.line, reporter);
  // A line such as "1. March" or "- draft" must not become a list.
  const markdown = [`# ${title}`, ...lines.map((each) => each.replace(/^(\d*)([-+.)#>] )/, '$1\\$2'))].join(
    '\n\n',
  );
  return {
    slide: emptySlide,
    additions: [passageAt(markdown, line)],
    settings: { ...settings, id: 'title-slide', layout: 'title', level: 0 },
  };
}

export function contentsSlide({ frontMatter, emptySlide }: PlanContext): PlannedSlide | undefined {
  const from = (name: string): Fields => optionIn(frontMatter, name);
  if (!from('toc').flag('toc')) return undefined;
  const title = from('toc-title').text('toc-title') ?? 'Table of contents';
  const levels = from('toc-depth').count('toc-depth') ?? 2;
  const markdown = `## ${title}\n\n<nav class="contents-list" data-levels="${levels}" aria-label="Slides"></nav>`;
  return {
    slide: emptySlide,
    additions: [passageAt(markdown, from('toc').lineOf('toc'))],
    settings: { level: 0 },
  };
}
