import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { jobFor } from '../../fragments/job.ts';
import { compileCourse } from '../../lecture/index.ts';
import type { Course, Lecture } from '../../lecture/model.ts';
import { CourseError, type Problem } from '../../lecture/problem.ts';
import type { SharedResults } from '../../room/api/types.ts';
import type { Manifest } from '../../room/manifest.ts';
import { type Released, releasedIn } from './answers.ts';
import { type AstroRunner, buildWithAstro, type CachedAstro } from './astro.ts';
import { isBuiltIn } from './folders.ts';
import { manifestOf, usesIn } from './manifest.ts';
import { loadViews, pagesOf } from './pages.ts';
import { publicFiles } from './public-folder.ts';
import { compileScripts, type Scripts } from './scripts.ts';
import { searchIndexOf } from './search.ts';
import { courseModuleOf } from './server.ts';
import type { Materials } from './shell.ts';
import { checkSitePages, HOME_BESIDE_SITE } from './site-pages.ts';
import { calendarOf, iconOf, llmsTextOf, markdownOf } from './texts.ts';
import { loadWidgets, type Widgets } from './widgets.ts';

export { bundleServer } from './server.ts';
export { loadWidgets, searchIndexOf };

/** What one build hands to the next. Remove `widgets` and `scripts` when a widget's source changes. */
export interface BuildCache {
  widgets?: Widgets;
  scripts?: Scripts;
  kinds?: string;
  astro?: CachedAstro;
}

export interface BuildOptions {
  dir: string;
  /** The data folder, from which nothing may be published. */
  data?: string;
  /** Starts and ends with a slash. */
  base?: string;
  /** The site will be served together with its room. */
  live: boolean;
  /** Whether drafts are built too, or the ids of those that are. */
  drafts?: boolean | string[];
  /** For a static site: what the course's classes have published and seen. */
  shared?: Promise<SharedResults>;
  search?: boolean;
  /** For `lectern check` and `dev`: errors come back among the warnings, and the site is not fit to publish. */
  despiteErrors?: boolean;
  cache?: BuildCache;
  /** For an author who is trying a lecture out, and need not wait for its answers. */
  openAnswers?: boolean;
  /** Under `lectern dev`: pages listen for a build other than this one. */
  devVersion?: string;
  /** Given when Astro is running Lectern, and not the other way round. */
  astro?: AstroRunner;
}

export interface Site {
  base: string;
  course: Course;
  /** The ids of the lectures that were left out. */
  drafts: string[];
  warnings: Problem[];
  /** Only `lectern check` prints these. */
  notices: Problem[];
  /** The public site, by path. It is safe to give to anyone. */
  files: Map<string, string | Uint8Array>;
  /** Private, like the module made from it. */
  manifest: Manifest;
  courseModule: string;
  /** By lecture. It is empty for a site with a room. */
  released: Map<string, Released>;
  /** The course's files that were read. */
  sources: string[];
}

/** The kinds that need compiling: those in a lecture, in every class, or that a console can start. */
function usedWidgets(course: Course, { folders, catalogue }: Widgets): Widgets['folders'] {
  const inLectures = new Set(course.lectures.flatMap(usesIn).map(({ kind }) => kind));
  const used = Object.entries(folders).filter(
    ([kind, folder]) => inLectures.has(kind) || catalogue[kind]?.tab || folder.Compose,
  );
  return Object.fromEntries(used);
}

/** The server has their rules even if no lecture uses them, since a stored class may have. */
function builtIn(folders: Widgets['folders']): Widgets['folders'] {
  return Object.fromEntries(Object.entries(folders).filter(([, folder]) => isBuiltIn(folder)));
}

function buildIdOf(scripts: Scripts, lectures: Lecture[]): string {
  const components = lectures.flatMap(({ components }) =>
    components ? [components.phoneScript, components.phoneStyles] : [],
  );
  return createHash('sha256')
    .update([scripts.hash, ...components].join())
    .digest('base64url')
    .slice(0, 12);
}

function textFiles(
  { course, base, scripts }: Materials,
  released: Site['released'],
  sitePages: string[],
): [string, string][] {
  const bootHash = createHash('sha256').update(scripts.deckBoot).digest('base64');
  return [
    ['favicon.svg', iconOf(course)],
    ['llms.txt', llmsTextOf(course, base)],
    ['deadlines.ics', calendarOf(course)],
    ['_lectern/csp.json', JSON.stringify([`'sha256-${bootHash}'`])],
    ['_lectern/site-pages.json', JSON.stringify(sitePages)],
    ...course.lectures.map((lecture): [string, string] => [`${lecture.id}.md`, markdownOf(lecture)]),
    ...[...released].map(([id, { answers }]): [string, string] => [
      `${id}/answers.json`,
      JSON.stringify(answers),
    ]),
  ];
}

/** Builds a course in memory: the public site, and what its server needs. */
export async function buildSite(options: BuildOptions): Promise<Site> {
  const { base = '/', live, drafts = false, shared, search = true, cache = {}, devVersion } = options;
  const dir = resolve(options.dir);
  const [widgets, render] = await Promise.all([cache.widgets ?? loadWidgets(dir), loadViews()]);
  cache.widgets = widgets;

  const compiled = await compileCourse({ dir, data: options.data, base, widgets: widgets.catalogue });
  const chosen = compiled.course.lectures.filter(
    ({ id, draft }) => !draft || (Array.isArray(drafts) ? drafts.includes(id) : drafts),
  );
  // A half-written draft must not stop today's class.
  const left = compiled.course.lectures.filter((lecture) => !chosen.includes(lecture));
  const filesOf = (some: Lecture[]): Set<string | undefined> =>
    new Set(some.flatMap(({ file, slides }) => [file, ...slides.map((slide) => slide.file)]));
  const draftFiles = filesOf(left).difference(filesOf(chosen));
  const problems = compiled.problems.filter(({ file }) => !draftFiles.has(file));
  const stopAtErrors = (): void => {
    const errors = problems.filter(({ severity }) => severity === 'error');
    if (errors.length > 0 && !options.despiteErrors) throw new CourseError(errors);
  };
  stopAtErrors();

  const job = jobFor(chosen, compiled.access, base);
  const astro = await (options.astro?.(job) ?? buildWithAstro(job, cache));
  problems.push(...astro.problems);
  const rendered =
    job.lectures.length > 0
      ? (await import('../../fragments/fill.ts')).withFragments(chosen, job, astro, problems)
      : chosen;
  const lectures = options.openAnswers ? rendered.map((each) => ({ ...each, answersFrom: 0 })) : rendered;
  const course = { ...compiled.course, lectures };
  const ownFiles = new Map(publicFiles(compiled.access, problems));
  const sitePages = [...astro.files.keys()].filter((path) => path.endsWith('.html') && !ownFiles.has(path));
  checkSitePages(sitePages, lectures, problems);
  stopAtErrors();

  const used = usedWidgets(course, widgets);
  const kinds = Object.keys(used).join();
  const [scripts, searchFiles] = await Promise.all([
    (cache.kinds === kinds && cache.scripts) || compileScripts(dir, base, Object.values(used)),
    search ? searchIndexOf(course) : [],
  ]);
  Object.assign(cache, { scripts, kinds });

  const build = buildIdOf(scripts, lectures);
  const manifest = manifestOf(course, widgets, build);
  const released = live ? new Map<string, Released>() : releasedIn(manifest, widgets, await shared);
  const home = sitePages.includes('index.html') ? HOME_BESIDE_SITE : '';
  const materials = { course, base, home, live, widgets, used, scripts, build, devVersion };
  const pages = pagesOf(render, materials, released).map(async ([path, html]) => [path, await html] as const);
  const files = new Map<string, string | Uint8Array>([
    ...textFiles(materials, released, sitePages),
    ...ownFiles,
    ...scripts.phone.files,
    ...scripts.others.files,
    ...[course, ...lectures].flatMap(({ assets }) => Object.entries(assets)),
    ...searchFiles,
    ...(await Promise.all(pages)),
    ...astro.files.entries().filter(([path]) => !ownFiles.has(path)),
  ]);
  const sources = [
    ...compiled.sources,
    ...widgets.sources,
    ...astro.sources,
    ...ownFiles.keys().map((path) => join(dir, 'public', path)),
  ];
  return {
    base,
    course,
    drafts: left.map(({ id }) => id),
    warnings: problems.filter(({ severity }) => severity !== 'notice'),
    notices: problems.filter(({ severity }) => severity === 'notice'),
    files,
    manifest,
    released,
    courseModule: courseModuleOf({ ...builtIn(widgets.folders), ...used }),
    sources,
  };
}
