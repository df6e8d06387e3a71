/** What a build is asked for, and what it gives. */
import type { Content } from '../../lecture/file-content.ts';
import type { LectureCache } from '../../lecture/lecture-cache.ts';
import type { Course, Lecture } from '../../lecture/model.ts';
import type { Problem } from '../../lecture/problem.ts';
import type { SharedResults } from '../../room/api/types.ts';
import type { Manifest } from '../../room/manifest.ts';
import type { Released } from './answers.ts';
import type { AstroRunner, CachedAstro } from './astro.ts';
import type { Scripts } from './scripts.ts';
import type { Searchable } from './search.ts';
import type { Wanted } from './selection.ts';
import type { Widgets } from './widgets.ts';

/** What one build hands to the next. Remove `widgets` and `scripts` when a widget's source changes. */
export interface BuildCache {
  widgets?: Widgets;
  scripts?: Scripts;
  kinds?: string;
  astro?: CachedAstro;
  lectures?: LectureCache;
}

export interface BuildOptions extends Wanted {
  dir: string;
  /** The data folder, from which nothing may be published. */
  data?: string;
  /** Starts and ends with a slash. By default it is `/` with a room, and otherwise the path of the course's `url`. */
  base?: string;
  /** The site will be served together with its room. */
  live: boolean;
  /** For a static site: what the course's classes have published and seen. */
  shared?: Promise<SharedResults>;
  search?: boolean;
  /** Pages link to each lecture's PDF, which the caller then prints. */
  pdf?: boolean;
  /** For `lectern check` and `dev`: errors come back among the warnings, and the site is not fit to publish. */
  despiteErrors?: boolean;
  cache?: BuildCache;
  /** For an author who is trying a lecture out, and need not wait for its answers. */
  openAnswers?: boolean;
  /** Under `lectern dev`: pages listen for a build other than this one. */
  devVersion?: string;
  /** Under `dev`: leaves the pages undrawn, so that an edit waits only for those that are open. */
  drawLater?: boolean;
  /** Given when Astro is running Lectern, and not the other way round. */
  astro?: AstroRunner;
}

export interface Site extends Searchable {
  base: string;
  /** With only what is published. */
  course: Course;
  /** The ids of the drafts that were left out. */
  drafts: string[];
  /** The lectures and pages that wait for their release, soonest first. */
  upcoming: Lecture[];
  warnings: Problem[];
  /** Only `lectern check` prints these. */
  notices: Problem[];
  /** The public site, by path. It is safe to give to anyone. */
  files: Map<string, Content>;
  /** The pages and text files that `drawLater` has kept out of `files`, each with the way to draw it. */
  undrawn: Map<string, () => string | Promise<string>>;
  /** The decks and consoles of the lectures that are presented early. They are for the lecturer alone. */
  earlyFiles: Map<string, string>;
  /** Private, like the module made from it. */
  manifest: Manifest;
  courseModule: string;
  /** By lecture. It is empty for a site with a room. */
  released: Map<string, Released>;
  /** The course's files that were read. */
  sources: string[];
  usesAstro: boolean;
}
