/** Reads a lecture's file into slides, whichever tool it was written for. */
import { dirname, join, resolve } from 'node:path';
import { codeIn, syntaxOfFile } from './file-syntax.ts';
import { exists, nameWithin, readText, type FileTracker } from './files.ts';
import type { Deck, Format, PlannedImport, PlannedSlide } from './formats/format.ts';
import { page } from './formats/page.ts';
import { readPreamble, type Preamble } from './maths/preamble.ts';
import type { LectureCode } from './model.ts';
import { LECTURE_EXTENSION } from './names.ts';
import type { SlideSource } from './outline.ts';
import { createReporter, warningsOnly, type Problem, type Reporter } from './problem.ts';
import type { Fields } from './settings/fields.ts';
import { FRONT_MATTER, isDraft, PAGE_FRONT_MATTER } from './settings/lecture-settings.ts';
import { refuseMisplaced, refuseMistyped } from './settings/unread-release.ts';
import { readDeckSettings, type SlideSettings } from './slide-settings.ts';
import { definitionsFor, definitionsOfFile, type Definitions } from './source/definitions.ts';
import { readFrontMatter } from './source/front-matter.ts';
import { MAY_HOLD_MODULE } from './source/modules.ts';
import { parseSlide } from './source/parse-slide.ts';
import { shift } from './source/passage.ts';
import { splitSlides, type SlideInFile } from './source/split.ts';
import type { Syntax } from './source/syntax.ts';
import { warnOfRunOnComments } from './source/unclosed.ts';
import type { StyleSource } from './styles/style-source.ts';

const MOST_SLIDES = 2000;
/** Parsing stops here, since the file must then be too long, even if it starts and ends with a ruler. */
const MOST_PARSED = MOST_SLIDES + 3;

export interface ReadContext {
  dir: string;
  widgetTags: string[];
  problems: Problem[];
  files: FileTracker;
}

export interface SlideFile {
  path: string;
  frontMatter: Fields;
  format: Format;
  deck: Deck;
  /** The CSS for all of its slides. */
  styles: StyleSource[];
  macros: Preamble[];
  slides: LocatedSlide[];
  code?: LectureCode;
}

export interface LocatedSlide {
  /** Another than the lecture's own, if the slide was brought in from there. */
  path: string;
  /** Where its relative paths start. */
  folder: string;
  line: number;
  source: SlideSource;
  /** The CSS for this slide alone. */
  styles: StyleSource[];
}

/** A file that brings in another's slides. */
type Importer = Pick<SlideFile, 'path' | 'frontMatter' | 'format' | 'deck' | 'styles' | 'macros'>;

/** Reads a lecture, or with the format `page`, a page. */
export function readLecture(path: string, context: ReadContext, format?: Format): SlideFile {
  const name = nameWithin(context.dir, path);
  const reporter = createReporter(context.problems, name);
  const text = readText(context.files.openSource(path), name, reporter);
  if (text?.trim() === '') {
    reporter.warn(
      1,
      `This ${format ? format.name : 'lecture'} is empty.`,
      'Start it with a heading, such as "# Caching".',
    );
  }
  return readSlides(path, text ?? '', context, [], format);
}

/** `importers` are the files that led to this one, from the lecture's own onwards. */
function readSlides(
  path: string,
  typed: string,
  context: ReadContext,
  importers: Importer[],
  knownFormat?: Format,
): SlideFile {
  const file = nameWithin(context.dir, path);
  const reporter = createReporter(context.problems, file);
  const text = withPlainSpaces(typed);
  const frontMatterBlock = readFrontMatter(text, reporter);
  const { fields: frontMatter, end: from } = frontMatterBlock;
  const isImported = importers.length > 0;
  const syntax = syntaxOfFile(path, text, frontMatterBlock, knownFormat, context.widgetTags, reporter);
  const split = (): SlideInFile[] => [...splitSlides(text, from, syntax, reporter).take(MOST_PARSED)];
  let found = split();
  const code = MAY_HOLD_MODULE.test(text) ? codeIn(found, syntax, isImported, reporter) : undefined;
  if (code) {
    // A file's imports decide which of its tags and braces are code.
    syntax.declared = code.statements.flatMap(({ names }) => names);
    found = split();
  }
  for (const slide of found) {
    for (const problem of slide.parsed.problems) {
      context.problems.push({ ...problem, file, line: slide.line + problem.line });
    }
    warnOfRunOnComments(slide, reporter);
  }

  const definitions = definitionsOfFile(found);
  const unread = frontMatter
    .others(knownFormat === page ? PAGE_FRONT_MATTER : FRONT_MATTER)
    .filter((name) => !text.includes(`frontmatter.${name}`));
  const otherNames = refuseMistyped(frontMatter, unread);
  refuseMisplaced(text, from, reporter);
  const { format } = syntax;
  const folder = dirname(path);
  const deck: Deck = { defaults: isImported ? {} : readDeckSettings(frontMatter), styles: [], macros: [] };
  const plan = format.plan(found, {
    frontMatter,
    otherNames,
    isImported,
    deck,
    emptySlide: { line: 1, parsed: parseSlide('', syntax, false) },
    hasFile: (name) => exists(context.files.open(resolve(folder, name))),
    reporter,
  });
  const stylesIn = ({ line, parsed }: SlideInFile, scoped: boolean): StyleSource[] =>
    parsed.styles
      .filter(({ isScoped }) => (isScoped || format.css?.isScoped === true) === scoped)
      .map(({ text: css, lines }) => ({ css, path, line: line + (lines[0] ?? 0) }));
  const styles = [
    ...deck.styles.map((style) => ({ ...style, path })),
    ...found.flatMap((slide) => stylesIn(slide, false)),
  ];
  const macros = [
    ...readPreamble(frontMatter, folder, context.files, reporter),
    ...deck.macros.map((each) => ({ ...each, reporter })),
  ];
  const self: Importer = { path, frontMatter, format, deck, styles, macros };
  const { defaults } = (importers[0] ?? self).deck;

  const slides: LocatedSlide[] = [];
  let tooManyAt = found.length === MOST_PARSED ? found.at(-1)?.line : undefined;
  for (const planned of plan) {
    const line = 'src' in planned ? planned.line : planned.slide.line;
    if (slides.length >= MOST_SLIDES) {
      tooManyAt = line;
      break;
    }
    if ('src' in planned) {
      slides.push(...importSlides(planned, context, [...importers, self], reporter));
    } else {
      const source = sourceOf(planned, defaults, definitions, syntax);
      slides.push({ path, folder, line, source, styles: stylesIn(planned.slide, true) });
    }
  }
  if (tooManyAt !== undefined) {
    const cause = `A lecture may have ${MOST_SLIDES} slides, and this one has more.`;
    reporter.error(tooManyAt, cause, 'Split it into several files.');
  }
  return { ...self, slides, code };
}

/** A no-break space, as pasted text has, looks like a plain one but would undo an indent, a heading or a bullet. */
function withPlainSpaces(text: string): string {
  if (!text.includes('\u00a0')) return text;
  const lineOpening = /^[\t \u00a0>]*(?:(?:#+|[-*+]|\d+[.)])\u00a0)?(?:\[[x \u00a0]\]\u00a0)?/gm;
  return text.replace(lineOpening, (opening) => opening.replaceAll('\u00a0', ' '));
}

/** Makes every line count from the slide's own, so that moving a slide changes nothing about it. */
function sourceOf(
  planned: PlannedSlide,
  defaults: SlideSettings,
  inFile: Definitions,
  syntax: Syntax,
): SlideSource {
  const { slide, settings = {}, comments = slide.parsed.comments, additions = [] } = planned;
  const settingsLine =
    (settings.background || settings.pictures) && settings.line ? settings.line - slide.line : undefined;
  return {
    parsed: slide.parsed,
    syntax,
    defaults,
    settings: { ...settings, line: settingsLine },
    comments,
    additions: additions.map((addition) => shift(addition, -slide.line)),
    definitions: definitionsFor(slide, inFile),
  };
}

/** Brings in another file's slides. Slidev's `src: ./part.md#2,5-7` names some of them. */
function importSlides(
  { src, line, hidden, isPasted }: PlannedImport,
  context: ReadContext,
  importers: Importer[],
  reporter: Reporter,
): LocatedSlide[] {
  const [written = '', ranges] = src.split('#');
  const lectureFolder = dirname(importers[0]?.path ?? '');
  const path = written.startsWith('/')
    ? join(importers[0]?.format.hasProjectPaths ? context.dir : lectureFolder, written)
    : resolve(dirname(importers.at(-1)?.path ?? ''), written);
  // A hidden file is not read, but it is a source all the same.
  const file = context.files.openSource(path);
  if (hidden) return [];

  if (importers.some((importer) => importer.path === path)) {
    reporter.error(line, `${written} ends up including itself.`, 'Remove this line.');
    return [];
  }
  if (!LECTURE_EXTENSION.test(path)) {
    reporter.error(
      line,
      `${written} is not a file of slides.`,
      'Name a file that ends in .md, .mdx or .qmd.',
    );
    return [];
  }
  const text = readText(file, written, file.status === 'refused' ? reporter : warningsOnly(reporter), line);
  if (text === undefined) return [];
  const { frontMatter, styles, macros, slides } = readSlides(
    path,
    text,
    context,
    importers,
    importers[0]?.format,
  );
  if (isDraft(frontMatter) && !importers.some((importer) => isDraft(importer.frontMatter))) {
    const remedy = 'Remove this line until that file is ready, or make this lecture a draft too.';
    reporter.error(line, `${written} is a draft, and this would publish it.`, remedy);
    return [];
  }
  if (
    frontMatter.has('release') &&
    frontMatter.text('release') !== importers[0]?.frontMatter.text('release')
  ) {
    const cause = `${written} has a "release" of its own, but its slides are published with this lecture.`;
    reporter.error(line, cause, 'Move that setting into this lecture’s front matter.', 'release');
    return [];
  }
  importers.at(-1)?.styles.push(...styles);
  importers.at(-1)?.macros.push(...macros);
  const chosen = ranges ? slides.filter((_, index) => isInRanges(index + 1, ranges)) : slides;
  if (!isPasted) return chosen;
  if (chosen[0] && chosen[0].source.parsed.body.settings.level === undefined) {
    reporter.notice(
      line,
      `What ${written} holds starts a slide of its own.`,
      'To have it on the slide before, copy it here.',
    );
  }
  return chosen.map((slide) => ({ ...slide, folder: lectureFolder }));
}

/** `ranges` is a list such as `2,5-7,9-`. */
function isInRanges(number: number, ranges: string): boolean {
  return ranges.split(',').some((range) => {
    const [first = '', last = first] = range.split('-');
    return number >= Number(first) && (last === '' || number <= Number(last));
  });
}
