/** Decides which of a course's lectures and pages a build publishes, and keeps the others out of it. */
import type { Course, Lecture } from '../../lecture/model.ts';
import type { Problem } from '../../lecture/problem.ts';
import { isReleased } from '../../lecture/settings/release.ts';

export interface Wanted {
  /** Builds drafts and what is not yet released: all of them, or those with these ids. */
  preview?: boolean | string[];
  /** The ids of lectures that are presented before their release. */
  early?: string[];
}

export function isPublished(entry: Lecture, { preview = false }: Wanted, now: number): boolean {
  const isPreviewed = Array.isArray(preview) ? preview.includes(entry.id) : preview;
  return isPreviewed || (!entry.draft && isReleased(entry, now));
}

export interface Selection {
  /** With only what is published. */
  course: Course;
  early: Lecture[];
  /** Waiting for their release, the early ones included. */
  upcoming: Lecture[];
  drafts: Lecture[];
}

export function select(whole: Course, wanted: Wanted, now: number): Selection {
  const isOut = (entry: Lecture): boolean => isPublished(entry, wanted, now);
  const left = [...whole.lectures, ...whole.pages].filter((entry) => !isOut(entry));
  const upcoming = left.filter(({ draft }) => !draft);
  return {
    course: { ...whole, lectures: whole.lectures.filter(isOut), pages: whole.pages.filter(isOut) },
    early: whole.lectures.filter(
      (lecture) => upcoming.includes(lecture) && wanted.early?.includes(lecture.id),
    ),
    upcoming,
    drafts: left.filter(({ draft }) => draft),
  };
}

/** A half-written draft, or next month's lecture, must not stop today's class. */
export function problemsThatCount(
  problems: Problem[],
  { course, early, upcoming, drafts }: Selection,
): Problem[] {
  const filesOf = (some: Lecture[]): Set<string | undefined> =>
    new Set(some.flatMap(({ file, slides }) => [file, ...slides.map((slide) => slide.file)]));
  const built = filesOf([...course.lectures, ...course.pages, ...early]);
  const [ofDrafts, ofUpcoming] = [filesOf(drafts), filesOf(upcoming)];
  return problems.flatMap((problem): Problem[] => {
    if (built.has(problem.file)) return [problem];
    if (!ofUpcoming.has(problem.file)) return ofDrafts.has(problem.file) ? [] : [problem];
    if (problem.severity !== 'error') return [];
    // Its release itself is in doubt, so it must not wait in silence.
    if (problem.topic === 'release') return [problem];
    return [
      { ...problem, severity: 'warning', cause: `${problem.cause} It must be mended before its release.` },
    ];
  });
}
