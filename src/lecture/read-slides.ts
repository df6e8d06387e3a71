/** Reads a lecture's file into slides, whichever tool it was written for. */
import { dirname, join, resolve } from 'node:path';
import type { OpenedFile } from './file-access.ts';
import { nameWithin, readText, type FileTracker } from './files.ts';
import { detectFormat } from './formats/detect.ts';
import type { Format, PlannedImport, PlannedSlide } from './formats/format.ts';
import { lectern } from './formats/lectern.ts';
import { page } from './formats/page.ts';
import { slidev } from './formats/slidev.ts';
import type { LectureCode } from './model.ts';
import type { SlideSource } from './outline.ts';
import { createReporter, warningsOnly, type Problem, type Reporter } from './problem.ts';
import type { Fields } from './settings/fields.ts';
import { FRONT_MATTER, isDraft, PAGE_FRONT_MATTER } from './settings/lecture-settings.ts';
import { definitionsFor, definitionsOfFile, type Definitions } from './source/definitions.ts';
import { readFrontMatter, type SettingsBlock } from './source/front-matter.ts';
import { MAY_HOLD_MODULE, statementsIn } from './source/modules.ts';
import { shift } from './source/passage.ts';
import { splitSlides, type SlideInFile } from './source/split.ts';
import type { Syntax } from './source/syntax.ts';
import { warnOfRunOnComments } from './source/unclosed.ts';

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
  slides: LocatedSlide[];
  code?: LectureCode;
}

export interface LocatedSlide {
  /** Another than the lecture's own, if Slidev's `src` brought the slide in. */
  path: string;
  line: number;
  source: SlideSource;
}

/** A file that brings in another's slides. */
type Importer = Pick<SlideFile, 'path' | 'frontMatter'>;

/** Reads a lecture, or with the format `page`, a page. */
export function readLecture(path: string, context: ReadContext, format?: Format): SlideFile {
  const name = nameWithin(context.dir, path);
  const reporter = createReporter(context.problems, name);
  const text = readText(openSource(path, context), name, reporter);
  if (text?.trim() === '') {
    reporter.warn(
      1,
      `This ${format ? format.name : 'lecture'} is empty.`,
      'Start it with a heading, such as "# Caching".',
    );
  }
  return readSlides(path, text ?? '', context, [], format);
}

/** Opens a file that slides are read from, and keeps it and the Markdown beside it from being published. */
function openSource(path: string, { files }: ReadContext): OpenedFile {
  const file = files.open(path, { allowSource: true });
  if (file.status === 'readable') files.access.sourceFolders.add(dirname(file.realPath));
  return file;
}

/** `importers` are the files that led to this one, from the lecture's own onwards. */
function readSlides(
  path: string,
  typed: string,
  context: ReadContext,
  importers: Importer[],
  format?: Format,
): SlideFile {
  const file = nameWithin(context.dir, path);
  const reporter = createReporter(context.problems, file);
  const text = withPlainSpaces(typed);
  const frontMatterBlock = readFrontMatter(text, reporter);
  const { fields: frontMatter, end: from } = frontMatterBlock;
  const isImported = importers.length > 0;
  const syntax = syntaxOfFile(path, text, frontMatterBlock, format, context, reporter);
  const code = codeOfFile(text, from, syntax, isImported, reporter);
  if (code) syntax.declared = code.statements.flatMap(({ names }) => names);

  const found = [...splitSlides(text, from, syntax, reporter).take(MOST_PARSED)];
  for (const slide of found) {
    for (const problem of slide.parsed.problems) {
      context.problems.push({ ...problem, file, line: slide.line + problem.line });
    }
    warnOfRunOnComments(slide, reporter);
  }

  const definitions = definitionsOfFile(found);
  const otherNames = frontMatter
    .others(format === page ? PAGE_FRONT_MATTER : FRONT_MATTER)
    .filter((name) => !text.includes(`frontmatter.${name}`));
  const slides: LocatedSlide[] = [];
  let tooManyAt = found.length === MOST_PARSED ? found.at(-1)?.line : undefined;
  for (const planned of syntax.format.plan(found, { frontMatter, otherNames, isImported, reporter })) {
    const line = 'src' in planned ? planned.line : planned.slide.line;
    if (slides.length >= MOST_SLIDES) {
      tooManyAt = line;
      break;
    }
    if ('src' in planned) {
      slides.push(...importSlides(planned, context, [...importers, { path, frontMatter }], reporter));
    } else {
      slides.push({ path, line, source: sourceOf(planned, definitions, syntax) });
    }
  }
  if (tooManyAt !== undefined) {
    const cause = `A lecture may have ${MOST_SLIDES} slides, and this one has more.`;
    reporter.error(tooManyAt, cause, 'Split it into several files.');
  }
  return { path, frontMatter, slides, code };
}

/** A file's imports decide which of its tags and braces are code, so it is first split without them. */
function codeOfFile(
  text: string,
  from: number,
  syntax: Syntax,
  isImported: boolean,
  reporter: Reporter,
): LectureCode | undefined {
  if (!syntax.mdx || !MAY_HOLD_MODULE.test(text)) return undefined;
  const statements = statementsIn(splitSlides(text, from, syntax, reporter).take(MOST_PARSED), reporter);
  const [first] = statements;
  if (!first) return undefined;
  if (!isImported) return { statements, frontMatter: syntax.frontMatter };
  const cause = 'Another lecture brings this file in with "src", so it cannot import or export.';
  reporter.error(first.line, cause, 'Move the slides that need code into that lecture.');
  return undefined;
}

/** How to split a file may depend on what is in it, so this may first split it in a provisional way. */
function syntaxOfFile(
  path: string,
  text: string,
  { fields: frontMatter, end: from }: SettingsBlock,
  knownFormat: Format | undefined,
  { widgetTags }: ReadContext,
  reporter: Reporter,
): Syntax {
  const mdx = /\.mdx$/i.test(path);
  const settings = /\bfrontmatter\b/.test(text) ? frontMatter.toObject() : undefined;
  const syntaxOf = (format: Format, headingDepths: number[] = []): Syntax => ({
    format,
    mdx,
    htmlIsJsx: mdx && format.htmlIsJsx,
    widgetTags,
    headingDepths,
    frontMatter: settings,
  });
  const splitAs = (format: Format): Iterable<SlideInFile> =>
    splitSlides(text, from, syntaxOf(format), reporter);
  const format = knownFormat ?? detectFormat(frontMatter, text, from, () => splitAs(lectern));
  return syntaxOf(
    format,
    format.headingDepths?.(frontMatter, text, () => commentsOf(splitAs(format))),
  );
}

/** A no-break space, as pasted text has, looks like a plain one but would undo an indent, a heading or a bullet. */
function withPlainSpaces(text: string): string {
  if (!text.includes('\u00a0')) return text;
  const lineOpening = /^[\t \u00a0>]*(?:(?:#+|[-*+]|\d+[.)])\u00a0)?(?:\[[x \u00a0]\]\u00a0)?/gm;
  return text.replace(lineOpening, (opening) => opening.replaceAll('\u00a0', ' '));
}

function commentsOf(slides: Iterable<SlideInFile>): string[] {
  return [...slides].flatMap(({ parsed }) => parsed.comments.map(({ text }) => text));
}

/** Makes every line count from the slide's own, so that moving a slide changes nothing about it. */
function sourceOf(planned: PlannedSlide, inFile: Definitions, syntax: Syntax): SlideSource {
  const { slide, settings = {}, comments = slide.parsed.comments, additions = [] } = planned;
  const settingsLine = settings.background && settings.line ? settings.line - slide.line : 0;
  return {
    parsed: slide.parsed,
    syntax,
    settings: { ...settings, line: settingsLine },
    comments,
    additions: additions.map((addition) => shift(addition, -slide.line)),
    definitions: definitionsFor(slide, inFile),
  };
}

/** Slidev's `src: ./part.md#2,5-7` brings in another file's slides, or some of them. */
function importSlides(
  { src, line, hidden }: PlannedImport,
  context: ReadContext,
  importers: Importer[],
  reporter: Reporter,
): LocatedSlide[] {
  const [written = '', ranges] = src.split('#');
  const path = written.startsWith('/')
    ? join(dirname(importers[0]?.path ?? ''), written)
    : resolve(dirname(importers.at(-1)?.path ?? ''), written);
  // A hidden file is not read, but it is a source all the same.
  const file = openSource(path, context);
  if (hidden) return [];

  if (importers.some((importer) => importer.path === path)) {
    reporter.error(line, `${written} ends up including itself.`, 'Remove this "src".');
    return [];
  }
  if (!/\.mdx?$/i.test(path)) {
    reporter.error(line, `${written} is not a file of slides.`, 'Name a file that ends in .md or .mdx.');
    return [];
  }
  const text = readText(file, written, file.status === 'refused' ? reporter : warningsOnly(reporter), line);
  if (text === undefined) return [];
  const { frontMatter, slides } = readSlides(path, text, context, importers, slidev);
  if (isDraft(frontMatter) && !importers.some((importer) => isDraft(importer.frontMatter))) {
    const remedy = 'Remove this "src" until that file is ready, or make this lecture a draft too.';
    reporter.error(line, `${written} is a draft, and this would publish it.`, remedy);
    return [];
  }
  return ranges ? slides.filter((_, index) => isInRanges(index + 1, ranges)) : slides;
}

/** `ranges` is a list such as `2,5-7,9-`. */
function isInRanges(number: number, ranges: string): boolean {
  return ranges.split(',').some((range) => {
    const [first = '', last = first] = range.split('-');
    return number >= Number(first) && (last === '' || number <= Number(last));
  });
}
