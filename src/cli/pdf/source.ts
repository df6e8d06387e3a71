import type { Slide } from '../../lecture/model.ts';
import { reusableBuild } from '../../server/build-cache.ts';
import { chooseLecture, type LectureEntry } from '../../server/choose-lecture.ts';
import { findFolders } from '../../server/data-folder.ts';
import type { Files } from '../../server/headers.ts';

export interface Printable {
  files: Files;
  lecture: LectureEntry;
  url: string | undefined;
  /** Empty unless they were asked for. */
  notes: Pick<Slide, 'id' | 'notes'>[];
}

/** The site to print from: the one that `lectern start` built, if it is still good and holds all that is needed. */
export async function printableFrom(
  dir: string,
  asked: string | undefined,
  withNotes: boolean,
): Promise<Printable> {
  const folders = findFolders(dir);
  const built = withNotes || folders.bundled ? undefined : reusableBuild(folders)?.built;
  if (built && built.lectures.some(({ id }) => asked === undefined || id === asked)) {
    return { files: built.files, lecture: chooseLecture(built, asked), url: built.url, notes: [] };
  }
  const { buildSite } = await import('../../site/build/index.ts');
  const { course, drafts, files } = await buildSite({
    dir,
    base: '/',
    live: false,
    search: false,
    preview: asked ? [asked] : false,
  });
  const lecture = chooseLecture({ ...course, drafts }, asked);
  const slides = course.lectures.find(({ id }) => id === lecture.id)?.slides ?? [];
  return { files, lecture, url: course.url, notes: withNotes ? slides.filter(({ notes }) => notes) : [] };
}
