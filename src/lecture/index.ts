import { resolve } from 'node:path';
import { byNumber, lectureFiles, pageFiles, reportUnused } from './course-files.ts';
import { createFileAccess, type FileAccess } from './file-access.ts';
import { FileTracker, nameWithin } from './files.ts';
import type { Format } from './formats/format.ts';
import { page } from './formats/page.ts';
import { compileOrReuse, readOrReuse, type LectureCache, type Reading } from './lecture-cache.ts';
import { describeLecture, describePage, type CompileContext } from './lecture.ts';
import { checkLinks } from './links.ts';
import { readPreamble, withPreambles } from './maths/preamble.ts';
import { typesetTitle } from './maths/titles.ts';
import { FRESH_STATE } from './maths/typeset.ts';
import type { Course, Lecture } from './model.ts';
import { pathOf, tagOfKind } from './names.ts';
import { describeProblem, createReporter, type Problem } from './problem.ts';
import type { ReadContext } from './read-slides.ts';
import { courseSettings, readCourseFile } from './settings/course-file.ts';
import { readNav } from './settings/nav.ts';
import { deadlinesOf, planTerm } from './term.ts';
import type { WidgetCatalogue } from './widget.ts';

export interface CompileOptions {
  dir: string;
  /** Where the key and the classes are kept, if that is not `.lectern`. Nothing in it may be published. */
  data?: string;
  /** The site's path, with a slash at each end. By default it is that of the course's `url`, or else `/`. */
  base?: string;
  widgets: WidgetCatalogue;
  /** Whether a lecture or page will be published. The course's deadlines name no other. */
  isOut?: (entry: Lecture) => boolean;
  /** One compile fills it for the next. They must not overlap. */
  cache?: LectureCache;
}

export interface Compiled {
  /** Whole even when there are errors, but then not fit to publish. */
  course: Course;
  base: string;
  problems: Problem[];
  /** The absolute paths of the files that were read, or looked for. */
  sources: string[];
  /** What the course may read, for whatever else opens a file that it names. */
  access: FileAccess;
}

const SITE_PATHS = ['join', 'api', 'parties', '_lectern', '_astro', 'pagefind', 'pagefind-lectern'];

/** Makes the model from a course folder. It reports every problem that it finds, and throws for none. */
export async function compileCourse(options: CompileOptions): Promise<Compiled> {
  const { widgets: catalogue, isOut = () => true, cache = new Map() as LectureCache } = options;
  const dir = resolve(options.dir);
  const problems: Problem[] = [];
  const access = createFileAccess(dir, options.data);
  const files = new FileTracker(access);
  const readContext = { dir, problems, files, widgetTags: Object.keys(catalogue).map(tagOfKind) };
  const courseFile = await readCourseFile(readContext);
  access.include = courseFile.include;
  const base = `/${options.base ?? URL.parse(courseFile.url ?? '')?.pathname ?? ''}/`.replace(/\/+/g, '/');

  // Every source is read before any file is published, since reading shows which files are sources.
  const pagePaths = pageFiles(access, problems);
  const lecturePaths = lectureFiles(access, pagePaths.length > 0, problems);
  const read = await readAll(lecturePaths, readContext, cache);
  const readPages = await readAll(pagePaths, readContext, cache, page);
  const settings = await courseSettings(courseFile, { ...readContext, base });
  const { title, timeZone } = settings;

  // A file that another lecture brings in with `src` is no lecture by itself.
  const imported = new Set(
    read.flatMap(({ file }) => file.slides.filter(({ path }) => path !== file.path).map(({ path }) => path)),
  );
  const described = read
    .filter(({ file }) => !imported.has(file.path))
    .map((reading) => ({ ...reading.file, reading, entry: describeLecture(reading.file, dir, timeZone) }));
  const describedPages = readPages.map((reading) => ({
    ...reading.file,
    reading,
    entry: describePage(reading.file, dir, settings),
  }));
  const courseMaths = await withPreambles(
    FRESH_STATE,
    readPreamble(courseFile.fields, dir, files, courseFile.reporter),
  );
  const entries = [];
  for (const { entry, reading, macros } of [...described, ...describedPages]) {
    const maths = await withPreambles(courseMaths, macros);
    entry.title = await typesetTitle(entry.title, entry, maths);
    entries.push({ entry, reading, maths });
  }
  const weekStarts = planTerm(described, describedPages, courseFile, timeZone);
  const lectures = inTeachingOrder(described.map(({ entry }) => entry));
  const pages = describedPages.map(({ entry }) => entry);
  const { fields, reporter } = courseFile;
  const nav = readNav(fields, pages, lectures, reporter);
  const deadlines = deadlinesOf(settings.deadlines, {
    all: [...pages, ...lectures],
    pages,
    base,
    isOut,
    announce: settings.announce,
    reporter,
  });

  const context: CompileContext = {
    ...readContext,
    base,
    course: { title, language: settings.language, timeZone, deadlines },
    catalogue,
    stylesheet: settings.stylesheet,
    links: [],
  };
  for (const { entry, reading, maths } of entries) {
    await catchOverflow(entry.file, problems, () => compileOrReuse(entry, reading, maths, context));
  }
  checkIds(lectures, pages, problems);
  const course = { ...settings, nav, deadlines, weekStarts, lectures, pages };
  checkLinks(course, context);
  const all = [...[...read, ...readPages].flatMap((reading) => reading.problems), ...problems];
  reportUnused(files.paths, access, all);

  const distinct = [...new Map(all.map((problem) => [describeProblem(problem), problem])).values()];
  distinct.sort((a, b) => byNumber(a.file, b.file) || a.line - b.line);
  return { course, base, problems: distinct, sources: files.paths, access };
}

async function readAll(
  paths: string[],
  context: ReadContext,
  cache: LectureCache,
  format?: Format,
): Promise<Reading[]> {
  const read: Reading[] = [];
  for (const path of paths) {
    await catchOverflow(nameWithin(context.dir, path), context.problems, () =>
      read.push(readOrReuse(path, context, cache, format)),
    );
  }
  return read;
}

/** Trees are walked by recursion, so thousands of nested tags exhaust the stack. */
async function catchOverflow(file: string, problems: Problem[], work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const remedy = 'Look for tags that are opened again and again but never closed.';
    createReporter(problems, file).error(1, `This lecture cannot be read: ${error.message}.`, remedy);
  }
}

/** By date if every lecture has one, else by week if every lecture has one, and else by file name. */
function inTeachingOrder(lectures: Lecture[]): Lecture[] {
  const key = (['startsAt', 'week'] as const).find((name) =>
    lectures.every((lecture) => lecture[name] !== undefined),
  );
  return key ? lectures.toSorted((a, b) => (a[key] ?? 0) - (b[key] ?? 0)) : lectures;
}

function checkIds(lectures: Lecture[], pages: Lecture[], problems: Problem[]): void {
  const owners = new Map<string, string>();
  for (const entry of [...lectures, ...pages]) {
    const { id, file } = entry;
    const refuse = (cause: string): void =>
      createReporter(problems, file).error(1, cause, 'Rename the file. Its name is its address.');
    const names = id.split('/');
    if (names.includes('') && !/^pages\/index\.\w+$/i.test(file))
      refuse('This file’s name has no letter or digit.');
    else if (SITE_PATHS.includes(names[0] ?? '')) refuse(`The site itself uses the address /${names[0]}/.`);
    else if (owners.has(id)) refuse(`${owners.get(id)} already has the address /${pathOf(id)}.`);
    const addresses = lectures.includes(entry) ? [id, `${id}/slides`, `${id}/console`] : [id];
    for (const address of addresses) owners.set(address, file);
  }
}
