/** Markdown for reveal.js, as reveal-md and HedgeDoc present it, and for remark, which differs only in its notes. */
import type { Reporter } from '../problem.ts';
import type { Fields } from '../settings/fields.ts';
import { mergeSettings } from '../slide-settings.ts';
import type { Passage } from '../source/passage.ts';
import type { SlideInFile } from '../source/split.ts';
import { importOf } from '../styles/style-source.ts';
import { readAttributes } from './attributes.ts';
import { dropUnreadableDate, embedded, noticeNotApplied } from './common.ts';
import type { Format, TextMatches, PlanContext, PlannedSlide, WrittenSettings } from './format.ts';
import { lectern, withoutEmptyEnds } from './lectern.ts';
import {
  applyDeckOptions,
  DARK_THEME,
  isDeckOption,
  LIGHT_THEME,
  readSlideAttributes,
} from './reveal-settings.ts';
import { applyElementComments, convertReveal, ELEMENT_COMMENT } from './reveal-tree.ts';

/** Settings of reveal-md and HedgeDoc. */
const OPTION_GROUPS = ['revealOptions', 'slideOptions'];
const OWN_SETTINGS = [...OPTION_GROUPS, 'separator', 'verticalSeparator', 'notesSeparator'];
const HARMLESS = ['type', 'tags', 'author', 'lang', 'highlightTheme', 'robots', 'license'];
const OWN_SYNTAX = /<!--\s*\.(?:element|slide)[:\s]|^<!--\s*[sv]\s*-->$/m;
const SLIDE_COMMENT = /^\s*\.slide:/;

/** What decks use when the page that presents them names the separators, and their own file does not. */
const USUAL_SEPARATORS = {
  separator: '-{3}|<!--\\s*s\\s*-->',
  verticalSeparator: '-{4,}|(?<=\\n\\n)--|<!--\\s*v\\s*-->',
};

export function looksLikeReveal(frontMatter: Fields, textMatches: TextMatches): boolean {
  const theme = String(frontMatter.data('theme'));
  const hasOwnTheme =
    (DARK_THEME.test(theme) && !/^(?:dark|dracula)$/.test(theme)) || LIGHT_THEME.test(theme);
  const isHedgeDocs = frontMatter.data('type') === 'slide';
  return (
    OWN_SETTINGS.some((name) => frontMatter.has(name)) ||
    hasOwnTheme ||
    isHedgeDocs ||
    textMatches(OWN_SYNTAX)
  );
}

export const reveal: Format = {
  name: 'reveal',
  numbersOnlyLabelled: true,
  htmlIsJsx: true,
  // A vertical slide follows the one above it, as it does at the space bar.
  ...rulersOf(Object.values(USUAL_SEPARATORS)),
  breaksInLists: true,
  noteLabel: /[ \t]*(?:notes?:(?![:/])|\?\?\?(?!\?))/iy,
  placedComment: ELEMENT_COMMENT,
  convert: convertReveal,
  convertHtml: applyElementComments,

  configuredBy(frontMatter) {
    const patterns = Object.entries(USUAL_SEPARATORS).map(
      ([name, usual]) => separatorIn(frontMatter, name) ?? usual,
    );
    return { ...reveal, ...rulersOf(patterns) };
  },

  plan(slides, file) {
    readFrontMatter(file);
    return withoutEmptyEnds(slides).flatMap((slide, index) => planSlide(slide, index, file.reporter));
  },
};

export const remark: Format = { ...lectern, name: 'remark', noteLabel: /[ \t]*\?\?\?(?!\?)/y };

/** Each is forced, since as an underline it would hide the next slide in the note above it. */
function rulersOf(patterns: string[]): Pick<Format, 'ruler' | 'forcedRuler' | 'rulerStarts'> {
  const ruler = new RegExp(` {0,3}(?:${patterns.join('|')})[ \\t\\u00a0\\u200b]*$`, 'my');
  return { ruler, forcedRuler: ruler, rulerStarts: '-<+=*_~#%@/' };
}

/** A separator is a pattern, such as `^\n--\n$`. Only the line in it is used, so that no deck's pattern is run. */
function separatorIn(frontMatter: Fields, name: string): string | undefined {
  const written = frontMatter.text(name);
  if (written === undefined) return undefined;
  const line = written
    .replace(/^\^|\$$|(?:\\[rns]|[\r\n])[?*+]?/g, '')
    .replace(/\\(?=\W)/g, '')
    .trim();
  if (/^[-<+=*_~#%@/][^\\[\](){}|]*$/.test(line) && !/^-+[+*]$/.test(line)) {
    return line.replace(/[+*.?^$]/g, '\\$&').replace(/ +/g, ' *');
  }
  const cause = `Lectern cannot start slides at ${JSON.stringify(written)}, since that is not one line of fixed marks.`;
  return frontMatter.error(name, cause, 'Put a line of --- between the slides, and remove this setting.');
}

function readFrontMatter({ frontMatter, otherNames, deck, reporter }: PlanContext): void {
  checkNotesSeparator(frontMatter);
  dropUnreadableDate(frontMatter, reporter);
  const groups = OPTION_GROUPS.map((name) => frontMatter.group(name));
  for (const options of [frontMatter, ...groups]) {
    applyDeckOptions(options, deck, reporter);
    const theme = options.text('theme');
    if (!theme) continue;
    if (theme.endsWith('.css')) deck.styles.push({ css: importOf(theme), line: options.lineOf('theme') });
    else if (DARK_THEME.test(theme) || LIGHT_THEME.test(theme))
      deck.scheme = DARK_THEME.test(theme) ? 'dark' : 'light';
    else noticeNotApplied(`The theme "${theme}"`, options.lineOf('theme'), reporter);
  }
  for (const { text, line } of frontMatter.texts('css')) {
    for (const path of text.split(',')) deck.styles.push({ css: importOf(path.trim()), line });
  }
  const known = [...OWN_SETTINGS, ...HARMLESS, 'theme', 'css'];
  for (const options of [frontMatter, ...groups]) {
    const unread = options
      .others(known)
      .filter((name) => !isDeckOption(name) && (options !== frontMatter || otherNames.includes(name)));
    for (const name of unread) noticeNotApplied(`reveal.js’s "${name}"`, options.lineOf(name), reporter);
  }
}

function checkNotesSeparator(frontMatter: Fields): void {
  const separator = frontMatter.text('notesSeparator');
  // It is a pattern, such as ^\s*[Nn]otes?:, so only its letters are compared.
  const letters = separator?.replace(/\\[a-z]|\P{L}/giu, '');
  if (letters === undefined || /^n+otes?$/i.test(letters)) return;
  const cause = `Lectern does not know "${separator}" as the start of a note, so the notes would be public.`;
  frontMatter.error('notesSeparator', cause, 'Start each note with "Note:", and set this to the same.');
}

function planSlide(slide: SlideInFile, index: number, reporter: Reporter): PlannedSlide[] {
  const comments: Passage[] = [];
  let settings: WrittenSettings = {};
  for (const comment of slide.parsed.comments) {
    if (!SLIDE_COMMENT.test(comment.text)) {
      comments.push(comment);
      continue;
    }
    const { classes, values } = readAttributes(comment.text.replace(SLIDE_COMMENT, ''));
    const { 'data-notes': note, ...rest } = values;
    if (note) comments.push({ ...comment, text: note });
    const given = readSlideAttributes(
      { classes, values: rest },
      slide.line + (comment.lines[0] ?? 0),
      reporter,
    );
    settings = mergeSettings(settings, {
      ...given,
      classes: [...(settings.classes ?? []), ...(given.classes ?? [])],
    });
  }
  const all: WrittenSettings = mergeSettings(slide.parsed.body.settings, settings);
  if (index === 0 && all.layout === 'section') settings.layout = 'title';
  return all.hidden ? [] : [{ slide, settings, comments, additions: embedded(all, slide.line) }];
}
