/** What Lectern asks of Astro, and what it gets back. Both cross between processes, so they are plain data. */
import type { FileAccess } from '../lecture/file-access.ts';
import type { Fragment, Lecture, LectureCode } from '../lecture/model.ts';
import type { Problem } from '../lecture/problem.ts';
import { mayHaveSitePages } from './site-folder.ts';

export interface AstroJob {
  access: FileAccess;
  base: string;
  /** The lectures and pages that import or export. Their notes and answers are not here. */
  lectures: LectureJob[];
  /** What `lectern/Layout.astro` needs, as JSON. */
  layout?: string;
}

export interface LectureJob extends LectureCode {
  id: string;
  /** Relative to the course folder. */
  file: string;
  fragments: Fragment[];
}

export interface AstroResult {
  /** By lecture, its fragment page as Astro wrote it. */
  pages: Record<string, string>;
  /** The site's own pages and everything that Astro bundled, by path. */
  files: Map<string, Uint8Array>;
  /** Under `astro dev`, which builds no page until it is asked for: the patterns of the site's routes. */
  routes?: RegExp[];
  /** The course's files that Astro read. */
  sources: string[];
  problems: Problem[];
}

export const noResult = (problems: Problem[] = []): AstroResult => ({
  pages: {},
  files: new Map(),
  sources: [],
  problems,
});

export function jobFor(lectures: Lecture[], access: FileAccess, base: string): AstroJob {
  const jobs = lectures.flatMap(({ id, file, code, slides }) =>
    code ? [{ ...code, id, file, fragments: slides.flatMap(({ fragments }) => fragments) }] : [],
  );
  return { access, base, lectures: jobs };
}

export function needsAstro({ access, lectures }: AstroJob): boolean {
  return lectures.length > 0 || mayHaveSitePages(access.dir);
}
