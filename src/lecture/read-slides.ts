import { dirname, join, resolve } from 'node:path';
import type { OpenedFile } from './file-access.ts';
import { nameWithin, readText, type FileTracker } from './files.ts';
import { headingDepths, looksLikeMarp, MarpDirectives } from './formats/marp.ts';
import { convertSlidevText } from './formats/slidev-text.ts';
import { looksLikeSlidev, slidevSettings } from './formats/slidev.ts';
import type { SlideSettings, SlideSource } from './outline.ts';
import { warningsOnly, createReporter, type Problem, type Reporter } from './problem.ts';
import type { Fields } from './settings/fields.ts';
import { readFrontMatter, type Dialect } from './source/breaks.ts';
import { withDefinitions, type Definitions } from './source/definitions.ts';
import { joinPassages, shift, type Passage } from './source/passage.ts';
import { scan, type Mark } from './source/scan.ts';
import { splitSlides, type SlideText } from './source/split.ts';

const FRONT_MATTER = ['title', 'description', 'date', 'week', 'draft', 'answers', 'credit'];
const MOST_SLIDES = 2000;

export interface LocatedSlide {
  /** Another than the lecture's own, if Slidev's `src` brought the slide in. */
  path: string;
  line: number;
  source: SlideSource;
}

export interface SlideFile {
  path: string;
  frontMatter: Fields;
  slides: LocatedSlide[];
}

export interface ReadContext {
  dir: string;
  widgetTags: string[];
  problems: Problem[];
  files: FileTracker;
}

/** The files that led to a Slidev part, from the lecture's own onwards. */
interface Importer {
  path: string;
  frontMatter: Fields;
}

export function readLecture(path: string, readContext: ReadContext): SlideFile {
  const name = nameWithin(readContext.dir, path);
  const reporter = createReporter(readContext.problems, name);
  const text = readText(openSource(path, readContext), name, reporter);
  if (text?.trim() === '') {
    reporter.warn(1, 'This lecture is empty.', 'Start it with a heading, such as "# Caching".');
  }
  return readSlides(path, text ?? '', readContext);
}

/** Opens a file that slides are read from, and keeps it and the Markdown beside it from being published. */
function openSource(path: string, { files }: ReadContext): OpenedFile {
  const file = files.open(path, { allowSource: true });
  if (file.status === 'readable') files.access.sourceFolders.add(dirname(file.realPath));
  return file;
}

/** Reads a file's slides, whichever tool it was written for. `importers` are the files that led to this one. */
function readSlides(
  path: string,
  typed: string,
  readContext: ReadContext,
  importers: Importer[] = [],
): SlideFile {
  const text = withPlainSpaces(typed);
  const reporter = createReporter(readContext.problems, nameWithin(readContext.dir, path));
  const { fields: frontMatter, end: from } = readFrontMatter(text, reporter);
  const mdx = /\.mdx$/i.test(path);
  const marks = scan(text, from);
  const dialect = importers.length > 0 ? 'slidev' : dialectOf(frontMatter, withoutFences(text, from, marks));
  const syntax = {
    mdx,
    htmlIsJsx: mdx && dialect === 'lectern',
    dialect,
    widgetTags: readContext.widgetTags,
  };
  const comments = marks.flatMap((mark) =>
    mark.type === 'comment' ? [text.slice(mark.inner.start, mark.inner.end)] : [],
  );
  const depths = dialect === 'marp' ? headingDepths(frontMatter, comments) : [];
  const texts = splitSlides(text, marks, { ...syntax, from, headingDepths: depths, reporter });
  if (dialect === 'lectern') dropEmptyEnds(texts);

  const others = frontMatter.others(FRONT_MATTER);
  if (dialect === 'lectern') frontMatter.warnOfOthers(FRONT_MATTER);
  const directives = new MarpDirectives(frontMatter, dialect === 'marp' ? others : [], reporter);
  const definitions: Definitions = new Map(lastFirst(texts));

  const slides: LocatedSlide[] = [];
  for (const [index, slide] of texts.entries()) {
    if (slides.length >= MOST_SLIDES) {
      reporter.error(
        slide.line,
        `A lecture may have ${MOST_SLIDES} slides, and this one has more.`,
        'Split it into several files.',
      );
      break;
    }
    let { body, comments } = slide;
    let settings: SlideSettings = {};
    if (dialect === 'slidev') {
      const fields = index === 0 ? frontMatter : slide.fields;
      const chain = [...importers, { path, frontMatter }];
      if (fields?.flag('hide') || fields?.flag('disabled')) {
        // A hidden part is not read, but it is a source all the same.
        if (fields.text('src')) openSource(partNamedBy(fields, chain).path, readContext);
        continue;
      }
      if (fields?.text('src')) {
        slides.push(...importSlides(fields, readContext, chain, reporter));
        continue;
      }
      if (fields) settings = slidevSettings(fields, index === 0 ? others : fields.names, reporter);
      if (index === 0 && importers.length === 0) settings.layout ??= 'title';
      body = convertSlidevText(body, fields, readContext.widgetTags, reporter);
    } else if (dialect === 'marp') ({ settings, body, comments } = directives.apply(slide));

    const own = (passage: Passage): Passage =>
      shift(withDefinitions(passage, [slide.definitions, definitions]), -slide.line);
    slides.push({
      path,
      line: slide.line,
      source: {
        body: own(body),
        reading: own(joinPassages(slide.reading)),
        notes: slide.notes.map(own),
        comments: comments.map(own),
        settings: { ...settings, line: settings.background ? (settings.line ?? slide.line) - slide.line : 0 },
        syntax,
      },
    });
  }
  return { path, frontMatter, slides };
}

/** A no-break space, as pasted text has, looks like a plain one but would undo an indent, a heading or a bullet. */
function withPlainSpaces(text: string): string {
  return text.replace(/^[\t \u00a0>]*(?:(?:#+|[-*+]|\d+[.)])\u00a0)?(?:\[[x \u00a0]\]\u00a0)?/gm, (lead) =>
    lead.replaceAll('\u00a0', ' '),
  );
}

/** A lecture about Marp or Slidev quotes their syntax, and is not written in it. */
function withoutFences(text: string, from: number, marks: Mark[]): string {
  const fences = marks.filter(({ type }) => type === 'fence');
  return [from, ...fences.map(({ end }) => end)]
    .map((at, index) => text.slice(at, fences[index]?.start))
    .join('');
}

function dialectOf(frontMatter: Fields, text: string): Dialect {
  if (looksLikeMarp(frontMatter, text)) return 'marp';
  return looksLikeSlidev(frontMatter, text) ? 'slidev' : 'lectern';
}

/** Every definition, last first, so that a map of them keeps the first of each label. */
function lastFirst(texts: SlideText[]): [string, Passage][] {
  return texts.flatMap(({ definitions }) => [...definitions]).reverse();
}

/** A break before the first slide or after the last starts no slide. */
function dropEmptyEnds(texts: SlideText[]): void {
  const isEmpty = (slide?: SlideText): boolean =>
    slide !== undefined &&
    !slide.body.text.trim() &&
    slide.reading.length + slide.notes.length + slide.comments.length === 0;
  for (const end of [-1, 0]) {
    while (texts.length > 1 && isEmpty(texts.at(end))) {
      const [{ definitions } = { definitions: [] }] = texts.splice(end, 1);
      const heir = texts.at(end)?.definitions;
      for (const [label, definition] of definitions) if (!heir?.has(label)) heir?.set(label, definition);
    }
  }
}

function partNamedBy(
  fields: Fields,
  importers: Importer[],
): { written: string; path: string; ranges?: string } {
  const [written = '', ranges] = (fields.text('src') ?? '').split('#');
  const path = written.startsWith('/')
    ? join(dirname(importers[0]?.path ?? ''), written)
    : resolve(dirname(importers.at(-1)?.path ?? ''), written);
  return { written, path, ranges };
}

/** Slidev's `src: ./part.md#2,5-7` brings in another file's slides, or some of them. */
function importSlides(
  fields: Fields,
  readContext: ReadContext,
  importers: Importer[],
  reporter: Reporter,
): LocatedSlide[] {
  const { written, path, ranges } = partNamedBy(fields, importers);
  const line = fields.lineOf('src');
  if (importers.some((importer) => importer.path === path)) {
    reporter.error(line, `${written} ends up including itself.`, 'Remove this "src".');
    return [];
  }
  if (!/\.mdx?$/i.test(path)) {
    reporter.error(line, `${written} is not a file of slides.`, 'Name a file that ends in .md or .mdx.');
    return [];
  }
  const file = openSource(path, readContext);
  const text = readText(file, written, file.status === 'refused' ? reporter : warningsOnly(reporter), line);
  if (text === undefined) return [];
  const { frontMatter, slides } = readSlides(path, text, readContext, importers);
  if (frontMatter.flag('draft') && !importers[0]?.frontMatter.flag('draft')) {
    const remedy = 'Remove this "src" until that file is ready, or make this lecture a draft too.';
    reporter.error(line, `${written} is a draft, and this would publish it.`, remedy);
    return [];
  }
  const wanted = ranges?.split(',').map((range) => range.split('-').map(Number));
  return slides.filter(
    (_, index) =>
      wanted?.some(([first = 0, last = first]) => index + 1 >= first && index + 1 <= (last || Infinity)) ??
      true,
  );
}
