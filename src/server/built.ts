import { bundleServer, type Site } from '../site/build/index.ts';
import type { Timetable } from './choose-lecture.ts';
import type { Files } from './headers.ts';

/** All that it takes to hold a class. */
export interface Built extends Timetable {
  files: Files;
  /** The path that they are under. Only `astro dev` holds a class under any but `/`. */
  base: string;
  /** The server as one ES module. It holds notes and answers. */
  bundle: string;
  warnings: Site['warnings'];
}

export async function finishBuild(site: Site): Promise<Built> {
  const { files, base, warnings, drafts, course } = site;
  const lectures = course.lectures.map(({ id, title, date }) => ({ id, title, date }));
  return {
    files,
    base,
    warnings,
    drafts,
    lectures,
    timeZone: course.timeZone,
    bundle: await bundleServer(site),
  };
}
