import { hash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { jobFor, needsAstro, type AstroResult } from '../../fragments/job.ts';
import { mayHaveOwnIndex, mayHaveSitePages } from '../../fragments/site-folder.ts';
import type { Content } from '../../lecture/file-content.ts';
import { compileCourse } from '../../lecture/index.ts';
import type { Lecture } from '../../lecture/model.ts';
import { CourseError, type Problem } from '../../lecture/problem.ts';
import type { ManifestLecture } from '../../room/manifest.ts';
import { type Released, releasedIn } from './answers.ts';
import { buildWithAstro } from './astro.ts';
import { presentEarly } from './early.ts';
import { isBuiltIn } from './folders.ts';
import { unlinkerFor, withoutLinks } from './held-links.ts';
import { manifestOf } from './manifest.ts';
import { menuOf } from './menu.ts';
import { loadViews, type Page, pagesOf } from './pages.ts';
import { POLICY_FILE } from './policy.ts';
import { hasPractice } from './practice.ts';
import { publicFiles } from './public-folder.ts';
import { compileScripts, type Scripts } from './scripts.ts';
import { searchIndexOf } from './search.ts';
import { isPublished, problemsThatCount, select, type Selection } from './selection.ts';
import { courseModuleOf } from './server.ts';
import { type Materials, shellFor } from './shell.ts';
import { checkSitePages, ownAddresses, searchablePages, settledByAstro } from './site-pages.ts';
import type { BuildCache, BuildOptions, Site } from './site.ts';
import { textFilesOf } from './text-files.ts';
import { loadWidgets, usedWidgets, type Widgets } from './widgets.ts';

export { bundleServer } from './server.ts';
export type { BuildCache, BuildOptions, Site };
export { loadWidgets, searchIndexOf };

/** The server needs these for any request, so they cannot wait to be asked for by name. */
const READ_BY_SERVER = ['404.html', POLICY_FILE];

const entriesOf = ({ course, early }: Selection): Lecture[] => [
  ...course.lectures,
  ...course.pages,
  ...early,
];

/** A widget that is only a layer has no tag. */
function withTags({ catalogue, folders }: Widgets): Widgets['catalogue'] {
  return Object.fromEntries(Object.entries(catalogue).filter(([kind]) => folders[kind]?.Screen));
}

/** The server has their rules even if no lecture uses them, since a stored class may have. */
function builtIn(folders: Widgets['folders']): Widgets['folders'] {
  return Object.fromEntries(Object.entries(folders).filter(([, folder]) => isBuiltIn(folder)));
}

async function scriptsFor(
  used: Widgets['folders'],
  dir: string,
  base: string,
  cache: BuildCache,
): Promise<Scripts> {
  const kinds = Object.keys(used).join();
  const scripts =
    (cache.kinds === kinds && cache.scripts) || (await compileScripts(dir, base, Object.values(used)));
  Object.assign(cache, { scripts, kinds });
  return scripts;
}

/** Covers what an open page cannot take in without a reload: its code, and the settings of the whole course. */
function buildIdOf(scripts: Scripts, { course, early }: Selection, isDev: boolean): string {
  const components = [...course.lectures, ...early].flatMap(({ components }) =>
    components ? [components.phoneScript, components.phoneStyles] : [],
  );
  // Under `dev`, every page swaps its styles in place.
  const look = isDev ? [] : [course.colour, course.stylesheet];
  return hash('sha256', [scripts.hash, course.url, ...look, ...components].join(), 'base64url').slice(0, 12);
}

/** The selection, with each lecture and page put through `change`. */
function mapEntries(selection: Selection, change: <Entry extends Lecture>(entry: Entry) => Entry): Selection {
  const { course, early } = selection;
  const changed = { ...course, lectures: course.lectures.map(change), pages: course.pages.map(change) };
  return { ...selection, course: changed, early: early.map(change) };
}

function stopAtErrors(problems: Problem[], { despiteErrors }: BuildOptions): void {
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0 && !despiteErrors) throw new CourseError(errors);
}

async function drawAll(pages: Page[]): Promise<[string, string][]> {
  const drawn: [string, string][] = [];
  for (const [path, draw] of pages) {
    // Drawing never waits for anything, so without this Pagefind would get no work until it was over.
    await setImmediate();
    drawn.push([path, await draw()]);
  }
  return drawn;
}

/** Builds a course in memory: the public site, and what its server needs. */
export async function buildSite(options: BuildOptions): Promise<Site> {
  const { live, search = true, pdf = false, cache = {}, devVersion } = options;
  const dir = resolve(options.dir);
  const now = Date.now();
  const [widgets, render] = await Promise.all([cache.widgets ?? loadWidgets(dir), loadViews()]);
  cache.widgets = widgets;

  const compiled = await compileCourse({
    dir,
    data: options.data,
    base: options.base ?? (live ? '/' : undefined),
    widgets: withTags(widgets),
    isOut: (entry) => isPublished(entry, options, now),
    cache: (cache.lectures ??= new Map()),
  });
  const { base, access } = compiled;
  let selection = select(compiled.course, options, now);
  let problems = problemsThatCount(compiled.problems, selection);
  stopAtErrors(problems, options);

  const compiledWidgets = usedWidgets(entriesOf(selection), widgets);
  const compiling = scriptsFor(compiledWidgets, dir, base, cache);
  // It is awaited later. Until then, its failure must not count as unhandled.
  compiling.catch(() => undefined);
  async function materialsFor(selected: Selection, sitePages: string[]): Promise<Materials> {
    const { course, early } = selected;
    const used = usedWidgets([...course.lectures, ...course.pages], widgets);
    const scripts = await compiling;
    const free = ownAddresses(course, sitePages);
    const addresses = { ...free, practice: hasPractice(course, widgets) ? free.practice : undefined };
    const menu = menuOf(course, base, base + addresses.home, addresses.practice && base + addresses.practice);
    const build = buildIdOf(scripts, selected, devVersion !== undefined);
    return { course, early, base, ...addresses, menu, live, widgets, used, scripts, build, devVersion };
  }

  const job = jobFor(entriesOf(selection), access, base);
  if (options.astro ?? mayHaveSitePages(dir)) {
    const materials = await materialsFor(selection, mayHaveOwnIndex(dir) ? ['index.html'] : []);
    job.layout = JSON.stringify(shellFor({ ...materials, devVersion: undefined }, { entry: 'shell' }));
  }
  const astro: AstroResult = await (options.astro?.(job) ?? buildWithAstro(job, cache));
  problems = [...settledByAstro(problems, astro, access.realDir), ...astro.problems];
  const left = [...selection.upcoming, ...selection.drafts];
  if (job.lectures.length > 0) {
    const { withFragments } = await import('../../fragments/fill.ts');
    selection = mapEntries(selection, (entry) =>
      withFragments(entry, job, astro, problems, unlinkerFor(entry, left, base)?.inHtml),
    );
  }
  selection = mapEntries(selection, (entry) => withoutLinks(entry, unlinkerFor(entry, left, base)));
  if (options.openAnswers) selection = mapEntries(selection, (entry) => ({ ...entry, answersFrom: 0 }));

  const { course, early, upcoming } = selection;
  const ownFiles = new Map(publicFiles(access, problems));
  const sitePages = [...astro.files.keys()].filter((path) => path.endsWith('.html') && !ownFiles.has(path));
  checkSitePages(sitePages, course, problems);
  stopAtErrors(problems, options);

  const searchable = {
    course,
    home: ownAddresses(course, sitePages).home,
    sitePages: searchablePages(sitePages, astro),
  };
  // Pagefind is a process of its own, and works while the pages are drawn.
  const indexing = search ? searchIndexOf(searchable) : Promise.resolve([]);
  indexing.catch(() => undefined);
  const materials = await materialsFor(selection, sitePages);
  const manifest = manifestOf(course.lectures, early, widgets, materials.build, left);
  const released = live ? new Map<string, Released>() : releasedIn(manifest, widgets, await options.shared);
  const ofEarly = await Promise.all(
    early.map((lecture) =>
      presentEarly(render, materials, lecture, manifest.lectures[lecture.id] as ManifestLecture),
    ),
  );
  const sitesOwn = new Map(astro.files.entries().filter(([path]) => !ownFiles.has(path)));
  const textFiles = textFilesOf(materials, released, { sitePages, shared: [...ownFiles.keys()] });
  const pages = [
    ...textFiles.filter(([path]) => !ownFiles.has(path)),
    ...pagesOf(render, { ...materials, released }, { upcoming, pdf }),
  ].filter(([path]) => !sitesOwn.has(path));
  const canWait = ([path]: Page): boolean => options.drawLater === true && !READ_BY_SERVER.includes(path);
  const [drawn, searchFiles] = await Promise.all([drawAll(pages.filter((page) => !canWait(page))), indexing]);
  const files = new Map<string, Content>([
    ...ofEarly.map(({ emptyDeck }) => emptyDeck),
    ...ownFiles,
    ...materials.scripts.phone.files,
    ...materials.scripts.others.files,
    ...[course, ...entriesOf(selection)].flatMap(({ assets }) => Object.entries(assets)),
    ...searchFiles,
    ...drawn,
    ...sitesOwn,
  ]);
  return {
    ...searchable,
    base,
    drafts: selection.drafts.map(({ id }) => id),
    upcoming: upcoming.toSorted((a, b) => (a.releaseAt ?? 0) - (b.releaseAt ?? 0)),
    warnings: problems.filter(({ severity }) => severity !== 'notice'),
    notices: problems.filter(({ severity }) => severity === 'notice'),
    files,
    undrawn: new Map(pages.filter(canWait)),
    earlyFiles: new Map(await drawAll(ofEarly.flatMap(({ forPresenter }) => forPresenter))),
    manifest,
    released,
    courseModule: courseModuleOf({ ...builtIn(widgets.folders), ...compiledWidgets }),
    usesAstro: needsAstro(job),
    sources: [
      ...compiled.sources,
      ...widgets.sources,
      ...astro.sources,
      ...ownFiles.keys().map((path) => join(dir, 'public', path)),
    ],
  };
}
