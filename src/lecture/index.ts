import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { readLecture, type SlideFile } from './read-slides.ts';
import { createFileAccess, openFile, type FileAccess } from './file-access.ts';
import { exists, FileTracker, nameWithin } from './files.ts';
import { compileLecture, type CompileContext } from './lecture.ts';
import { checkLinks } from './links.ts';
import type { Course, Lecture } from './model.ts';
import { tagOfKind } from './names.ts';
import { describeProblem, createReporter, type Problem } from './problem.ts';
import { courseSettings, readCourseFile } from './settings/course-file.ts';
import type { WidgetCatalogue } from './widget.ts';

export interface CompileOptions {
  dir: string;
  /** Where the key and the classes are kept, if that is not `.lectern`. Nothing in it may be published. */
  data?: string;
  /** The site's path, with a slash at each end. */
  base: string;
  widgets: WidgetCatalogue;
}

export interface Compiled {
  /** Whole even when there are errors, but then not fit to publish. */
  course: Course;
  problems: Problem[];
  /** The absolute paths of the files that were read, or looked for. */
  sources: string[];
  /** What the course may read, for whatever else opens a file that it names. */
  access: FileAccess;
}

const SITE_PATHS = ['join', 'api', 'parties', '_lectern', 'pagefind'];
const byNumber = new Intl.Collator('en', { numeric: true }).compare;

/** Makes the model from a course folder. It reports every problem that it finds, and throws for none. */
export async function compileCourse(options: CompileOptions): Promise<Compiled> {
  const dir = resolve(options.dir);
  const base = `/${options.base}/`.replace(/\/+/g, '/');
  const problems: Problem[] = [];
  const access = createFileAccess(dir, options.data);
  const files = new FileTracker(access);
  const readContext = { dir, base, problems, files, widgetTags: Object.keys(options.widgets).map(tagOfKind) };
  const courseFile = await readCourseFile(readContext);
  access.include = courseFile.include;

  // Every lecture is read before any file is published, since reading shows which files are sources.
  const slideFiles: SlideFile[] = [];
  for (const path of await lectureFiles(access, problems)) {
    await catchOverflow(nameWithin(dir, path), problems, () =>
      slideFiles.push(readLecture(path, readContext)),
    );
  }

  const settings = await courseSettings(courseFile, readContext);
  const { title, timeZone, deadlines } = settings;
  const context: CompileContext = {
    ...readContext,
    course: { title, timeZone, deadlines },
    catalogue: options.widgets,
    links: [],
  };
  const compiled: Lecture[] = [];
  for (const slideFile of slideFiles) {
    await catchOverflow(nameWithin(dir, slideFile.path), problems, async () =>
      compiled.push(await compileLecture(slideFile, context)),
    );
  }
  const imported = new Set(compiled.flatMap(({ slides }) => slides.map(({ file }) => file)));
  const lectures = compiled.filter(({ file }) => !imported.has(file)).sort(teachingOrder(compiled));
  checkIds(lectures, problems);
  checkLinks(lectures, context);

  const distinct = [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
  distinct.sort((a, b) => byNumber(a.file, b.file) || a.line - b.line);
  return { course: { ...settings, lectures }, problems: distinct, sources: files.paths, access };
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

/** Names that start with a dot, an underscore or an editor's mark are not lectures. */
async function lectureFiles(access: FileAccess, problems: Problem[]): Promise<string[]> {
  const { dir } = access;
  const filesIn = async (folder: string): Promise<string[]> =>
    (await readdir(folder).catch(() => []))
      .filter(
        (name) => !/^(?:[._~#]|readme\.md$)/i.test(name) && exists(openFile(join(folder, name), access)),
      )
      .sort(byNumber);
  const isLecture = (name: string): boolean => /\.mdx?$/i.test(name);
  const names = await filesIn(join(dir, 'slides'));

  // Notepad adds .txt to a name, and Windows then hides it.
  for (const name of names.filter((each) => /\.(?:markdown|mdx?\.txt)$/i.test(each))) {
    const remedy = 'Rename it so that it ends in .md or .mdx.';
    createReporter(problems, `slides/${name}`).warn(1, 'This file is not read as a lecture.', remedy);
  }
  if (!names.some(isLecture)) {
    const stray = (await filesIn(dir)).find(isLecture);
    const remedy = `${stray ? `Move ${stray} and its images into` : 'Put a .mdx or .md file in'} slides/, or start a course with "lectern init DIR".`;
    createReporter(problems, 'slides').error(1, `There is no lecture in ${join(dir, 'slides')}.`, remedy);
  }
  return names.filter(isLecture).map((name) => join(dir, 'slides', name));
}

/** By date if every lecture has one, else by week if every lecture has one, and else by file name. */
function teachingOrder(lectures: Lecture[]): (a: Lecture, b: Lecture) => number {
  const key = (['startsAt', 'week'] as const).find((name) =>
    lectures.every((lecture) => lecture[name] !== undefined),
  );
  return (a, b) => (key ? (a[key] ?? 0) - (b[key] ?? 0) : 0);
}

function checkIds(lectures: Lecture[], problems: Problem[]): void {
  const files = new Map<string, string>();
  for (const { id, file } of lectures) {
    const refuse = (cause: string): void =>
      createReporter(problems, file).error(1, cause, 'Rename the file. Its name is the lecture’s address.');
    if (id === '') refuse('This file’s name has no letter or digit.');
    else if (SITE_PATHS.includes(id)) refuse(`The site itself uses the address /${id}/.`);
    else if (files.has(id)) refuse(`${files.get(id)} already has the address /${id}/.`);
    files.set(id, file);
  }
}
