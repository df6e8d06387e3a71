/** Spares a process that compiles a course again and again the lectures and pages that have not changed. */
import { isDeepStrictEqual } from 'node:util';
import type { FileAccess } from './file-access.ts';
import { FileTracker } from './files.ts';
import type { Format } from './formats/format.ts';
import { compileSlides, type CompileContext } from './lecture.ts';
import type { MathsState } from './maths/typeset.ts';
import type { Lecture } from './model.ts';
import type { Problem } from './problem.ts';
import { readLecture, type ReadContext, type SlideFile } from './read-slides.ts';

/** What a step started from, and what it met on the way. */
interface Step {
  inputs: unknown;
  files: FileTracker;
  problems: Problem[];
}

/** A file's settings report a mistake only when they are asked for, so `problems` may grow after it is read. */
export interface Reading extends Step {
  file: SlideFile;
  problemCount: number;
  compiled?: Step & { lecture: Lecture; links: CompileContext['links'] };
}

/** By the path of each lecture and page. */
export type LectureCache = Map<string, Reading>;

/** A step with an error is always done again, since it may have stopped before it met all that it needs. */
function isCurrent(step: Step, inputs: unknown, access: FileAccess): boolean {
  return (
    step.problems.every(({ severity }) => severity !== 'error') &&
    isDeepStrictEqual(step.inputs, inputs) &&
    step.files.isCurrent(access)
  );
}

/** Reads a lecture or page. Its problems stay in the result, for the caller to collect once the course is compiled. */
export function readOrReuse(
  path: string,
  context: ReadContext,
  cache: LectureCache,
  format?: Format,
): Reading {
  const { access } = context.files;
  const inputs = [context.dir, context.widgetTags, format];
  let reading = cache.get(path);
  // What was reported after the reading depends on the course's settings too.
  if (!reading || reading.problems.length > reading.problemCount || !isCurrent(reading, inputs, access)) {
    const own = { problems: [], files: new FileTracker(access) };
    const file = readLecture(path, { ...context, ...own }, format);
    reading = { ...own, inputs, file, problemCount: own.problems.length };
    cache.set(path, reading);
  }
  context.files.merge(reading.files);
  return reading;
}

/** Gives `lecture` its slides. */
export async function compileOrReuse(
  lecture: Lecture,
  reading: Reading,
  maths: MathsState,
  context: CompileContext,
): Promise<void> {
  const { files, problems, links, ...settings } = context;
  const inputs = [structuredClone(lecture), maths.key, maths.equations, settings];
  if (!reading.compiled || !isCurrent(reading.compiled, inputs, files.access)) {
    const own = { problems: [], files: new FileTracker(files.access), links: [] };
    await compileSlides(lecture, reading.file, maths, { ...settings, ...own });
    reading.compiled = { ...own, inputs, lecture };
  }
  const { compiled } = reading;
  Object.assign(lecture, compiled.lecture);
  files.merge(compiled.files);
  for (const problem of compiled.problems) problems.push(problem);
  for (const link of compiled.links) links.push(link);
}
