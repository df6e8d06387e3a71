import { resolve } from 'node:path';
import type { Slide } from '../../lecture/model.ts';
import { withSavedWork } from '../../lecture/saved-work.ts';
import type { PublicAnnotations, SharedResults } from '../../room/api/types.ts';
import { reusableBuild } from '../../server/build-cache.ts';
import { chooseLecture, type LectureEntry } from '../../server/choose-lecture.ts';
import { findFolders } from '../../server/data-folder.ts';
import type { Files } from '../../server/headers.ts';
import type { Site } from '../../site/build/index.ts';

export interface Printable {
  files: Files;
  undrawn?: Site['undrawn'];
  lecture: LectureEntry;
  url: string | undefined;
  /** Empty unless they were asked for. */
  notes: Pick<Slide, 'id' | 'notes'>[];
  /** Set if ink was asked for, and the lecture has some. */
  ink?: PublicAnnotations;
}

/** The site to print from: the one that `lectern start` built, if it is still good and holds all that is needed. */
export async function printableFrom(
  dir: string,
  asked: string | undefined,
  withNotes: boolean,
  ink?: SharedResults,
): Promise<Printable> {
  const folders = findFolders(dir);
  const built = withNotes || ink || folders.bundled ? undefined : reusableBuild(folders)?.built;
  if (built && built.lectures.some(({ id }) => asked === undefined || id === asked)) {
    return { files: built.files, lecture: chooseLecture(built, asked), url: built.url, notes: [] };
  }
  const { buildSite } = await import('../../site/build/index.ts');
  const { course, drafts, files, undrawn, released } = await withSavedWork(resolve(dir), () =>
    buildSite({
      dir,
      base: '/',
      live: false,
      search: false,
      drawLater: true,
      preview: asked ? [asked] : false,
      shared: ink && Promise.resolve(ink),
      // With the notes in it, the PDF is for the lecturer alone.
      openAnswers: withNotes && ink !== undefined,
    }),
  );
  const lecture = chooseLecture({ ...course, drafts }, asked);
  const slides = course.lectures.find(({ id }) => id === lecture.id)?.slides ?? [];
  return {
    files,
    undrawn,
    lecture,
    url: course.url,
    notes: withNotes ? slides.filter(({ notes }) => notes) : [],
    ink: released.get(lecture.id)?.annotations,
  };
}
