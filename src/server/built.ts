import { bundleServer, type Site } from '../site/build/index.ts';
import type { LectureEntry, Timetable } from './choose-lecture.ts';
import type { Files } from './headers.ts';

export interface Upcoming extends LectureEntry {
  releaseAt: number;
  isLecture: boolean;
}

/** All that it takes to hold a class. */
export interface Built extends Timetable {
  files: Files;
  /** Under `dev`: the pages that are drawn when they are asked for. */
  undrawn?: Site['undrawn'];
  /** The pages of the lectures that are presented early. */
  earlyFiles: Files;
  /** The path that they are under. Only `astro dev` holds a class under any but `/`. */
  base: string;
  /** The course's lasting address. */
  url?: string;
  /** The server as one ES module. It holds notes and answers. */
  bundle: string;
  warnings: Site['warnings'];
  /** The lectures and pages that wait for their release, soonest first. */
  upcoming: Upcoming[];
}

export async function finishBuild(site: Site): Promise<Built> {
  const { files, earlyFiles, base, warnings, drafts, course, manifest } = site;
  const early = site.upcoming.filter(({ id }) => Object.hasOwn(manifest.lectures, id));
  const lectures = [...course.lectures, ...early].map(({ id, title, date }) => ({ id, title, date }));
  const upcoming = site.upcoming.map(({ id, title, date, file, releaseAt = 0 }) => ({
    id,
    title,
    date,
    releaseAt,
    isLecture: file.startsWith('slides/'),
  }));
  const bundle = await bundleServer(site);
  return {
    files,
    earlyFiles,
    base,
    warnings,
    drafts,
    lectures,
    upcoming,
    url: course.url,
    timeZone: course.timeZone,
    bundle,
  };
}
