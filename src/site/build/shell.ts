import type { Course, Lecture, WidgetUse } from '../../lecture/model.ts';
import { pathOf } from '../../lecture/names.ts';
import type { Viewer } from '../../room/activity.ts';
import type { ManifestLecture } from '../../room/manifest.ts';
import type { Bundle, Face, PageData, PageWidget, WidgetKind } from '../page/data.ts';
import type { MenuItem } from '../views/menu.ts';
import type { Shell } from '../views/props.ts';
import type { Released } from './answers.ts';
import { emptyView } from './drawn-slides.ts';
import { fileOfFace, mapFolders, type WidgetFolder } from './folders.ts';
import { placed, revisionOf, standingIn } from './manifest.ts';
import { markupFor, titledWithMaths } from './markup.ts';
import { offlineCodeOf } from './offline.ts';
import { questionsIn } from './questions.ts';
import { ENTRIES, type PageEntry } from './entries.ts';
import type { Compiled, Scripts } from './scripts.ts';
import { isAnimated, revealTransitions } from './transitions.ts';
import type { Widgets } from './widgets.ts';

/** Everything that pages are made from. */
export interface Materials {
  /** With only what is published. */
  course: Course;
  /** The lectures that are presented before their release. A public page may have only Lectern's own styles for them. */
  early: Lecture[];
  base: string;
  /** The path of the course's home page, under `base`. */
  home: string;
  /** The same of the search page. */
  search: string;
  /** The same of the practice page, if the course has any questions. */
  practice: string | undefined;
  menu: MenuItem[];
  live: boolean;
  widgets: Widgets;
  /** The widgets that `course` needs. */
  used: Record<string, WidgetFolder>;
  scripts: Scripts;
  /** Changes when any page's code does, or the course's settings, so that a page which is open can tell that it must reload. */
  build: string;
  devVersion: string | undefined;
  /** By lecture, for a static site. */
  released?: Map<string, Released>;
}

export interface PageNeeds {
  entry: PageEntry;
  lecture?: Lecture;
  faces?: Face[];
  /** Widgets that the page draws by itself, and whose view of them it shows until a room gives one. */
  uses?: WidgetUse[];
  audience?: Viewer;
  /** For a page that has parts of many lectures: its widgets, and the lectures whose styles it needs. */
  pageWidgets?: PageData['widgets'];
  styledBy?: Lecture[];
  /** Styles of the widgets that the build has drawn into the page. */
  drawnStyles?: string[];
  json?: Record<string, unknown>;
}

function tabSettingsOf({ course, widgets }: Materials, kind: string): WidgetKind['tabSettings'] {
  const entries = course.lectures.flatMap((lecture) => {
    const settings = standingIn(lecture, widgets).find((use) => use.kind === kind)?.settings ?? {};
    return Object.keys(settings).length > 0 ? [[lecture.id, settings] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A bundle that a page loads later, without the modules that it has by then. */
function laterBundle(compiled: Compiled, { entry }: PageNeeds, file: string): Bundle {
  const onPage = new Set(compiled.bundleOf(ENTRIES[entry]).imports);
  const bundle = compiled.bundleOf(file);
  return { ...bundle, imports: bundle.imports.filter((address) => !onPage.has(address)) };
}

function kindsFor(materials: Materials, compiled: Compiled, needs: PageNeeds): PageData['kinds'] {
  const { used, widgets } = materials;
  const { faces = [], uses, entry } = needs;
  const bundleOf = (file: string): Bundle => laterBundle(compiled, needs, file);
  const kinds = mapFolders(used, (folder, kind): WidgetKind => {
    const present = faces.flatMap((face) => {
      const file = fileOfFace(folder, face);
      return file ? [[face, bundleOf(file)] as const] : [];
    });
    return {
      faces: Object.fromEntries(present),
      hasActivity: folder.activity ? true : undefined,
      rules: uses && folder.Screen && folder.activity ? bundleOf(folder.activity) : undefined,
      ownReader: uses && folder.Reader ? true : undefined,
      tab: widgets.catalogue[kind]?.tab,
      keys: faces.includes('Layer') ? widgets.catalogue[kind]?.keys : undefined,
      tabSettings: entry === 'phone' ? tabSettingsOf(materials, kind) : undefined,
    };
  });
  return faces.length > 0 ? kinds : {};
}

export function stylesOf(
  { used, scripts }: Materials,
  uses: { kind: string }[],
  face: 'Screen' | 'Reader',
): string[] {
  const kinds = new Set(uses.map(({ kind }) => kind));
  return [...kinds].map((kind) => scripts.others.cssOf(fileOfFace(used[kind] ?? {}, face) ?? ''));
}

export function answersUrlOf({ course, base, live }: Materials, entry: Lecture): string {
  const isDecidedByRoom = live && !course.pages.includes(entry);
  return isDecidedByRoom ? `/api/answers/${entry.id}` : `${base}${pathOf(entry.id)}answers.json`;
}

export function pageWidgetOf(
  widgets: Widgets,
  lecture: Lecture,
  use: WidgetUse,
  audience: Viewer,
): PageWidget {
  const hasSecrets = Object.keys(use.secrets).length > 0;
  const { soloSettings: settings, steps } = widgets.catalogue[use.kind] ?? {};
  const solo = settings && {
    settings,
    steps: steps?.({ ...use.settings, ...use.secrets, ...settings }) ?? 0,
  };
  return { ...placed(use), hasSecrets, solo, emptyView: emptyView(widgets, lecture, use, audience) };
}

function widgetsFor(
  { widgets }: Materials,
  { lecture, uses = [], audience = 'screen' }: PageNeeds,
): PageData['widgets'] {
  if (!lecture) return {};
  const selfTests =
    audience === 'student' ? questionsIn(lecture, widgets).flatMap(({ questions }) => questions) : [];
  const entries = uses.map((use): [string, PageWidget] => {
    const selfTest = selfTests.find((question) => question.use === use)?.name;
    return [use.id, { ...pageWidgetOf(widgets, lecture, use, audience), selfTest }];
  });
  return Object.fromEntries(entries);
}

/** The console shows slides only in frames, and a phone loads a lecture's components when it needs them. */
function componentsOn({ entry, lecture }: PageNeeds): Lecture['components'] {
  return entry === 'console' ? undefined : lecture?.components;
}

function componentsForPhones({ course }: Materials): PageData['components'] {
  const bundles: Record<string, Bundle> = {};
  for (const { id, components } of course.lectures) {
    if (components)
      bundles[id] = { script: components.phoneScript, styles: components.phoneStyles, imports: [] };
  }
  return bundles;
}

/** A phone fetches a lecture's own styles with its slides, so it starts with Lectern's part alone. */
function lookStyles({ course, early, scripts }: Materials, { entry, lecture }: PageNeeds): string[] {
  const { cssOf } = scripts.others;
  if (entry === 'phone')
    return [...course.lectures, ...early].some(({ look }) => look) ? [cssOf(ENTRIES.importedText)] : [];
  const sheets: string[] = [];
  if (entry !== 'deck' && entry !== 'console' && lecture?.look)
    sheets.push(cssOf(ENTRIES.importedText), lecture.look.flowing);
  if (entry === 'deck' && lecture && isAnimated(lecture))
    sheets.push(cssOf(ENTRIES.transitions), revealTransitions());
  if (entry === 'deck' && lecture?.look) sheets.push(cssOf(ENTRIES.importedSlides), lecture.look.deck);
  return sheets;
}

/** A console has the reports of every lecture. */
function lecturesNamedOn({ lectures }: Course, { entry, lecture }: PageNeeds): (Lecture | undefined)[] {
  return entry === 'console' ? [...lectures, lecture] : [lecture];
}

function stylesFor(materials: Materials, compiled: Compiled, needs: PageNeeds): Shell['styles'] {
  const { course, early, scripts } = materials;
  const { entry, lecture, drawnStyles = [], styledBy = [] } = needs;
  const inline = (sheets: (string | undefined)[]): string =>
    [...new Set(sheets)].join('').replaceAll('</', '<\\/');
  const { cssOf } = scripts.others;
  const ofPage = compiled.cssOf(ENTRIES[entry]);
  // A phone may be shown any of the lectures.
  const lectures = entry === 'phone' ? [...course.lectures, ...early] : [lecture, ...styledBy];
  const withMaths = [...lectures, ...lecturesNamedOn(course, needs), ...titledWithMaths(course)];
  const hasDiagram = lectures.some((each) =>
    each?.slides.some(({ html, reading, notes }) =>
      [html, reading, notes].some((text) => text.includes('class="diagram"')),
    ),
  );
  return {
    first: inline([
      cssOf(ENTRIES.theme),
      [course, ...lectures].some((each) => each?.direction === 'rtl') ? cssOf(ENTRIES.rightToLeft) : '',
      hasDiagram ? cssOf(ENTRIES.diagram) : '',
      entry === 'deck' ? cssOf(ENTRIES.slides) : ofPage,
      ...drawnStyles,
    ]),
    later: inline([cssOf(ENTRIES.fonts), entry === 'deck' ? ofPage : '']),
    own: inline([
      course.accentStyles,
      ...withMaths.map((each) => each?.styles),
      ...lookStyles(materials, needs),
      componentsOn(needs)?.styles,
      ...styledBy.map(({ components }) => components?.styles),
      course.stylesheet,
    ]),
  };
}

/** The two pages that follow a class, whichever its lecture. */
export const CLASS_PAGES = {
  student: { entry: 'phone', faces: ['Phone', 'Annotations'] },
  assistant: { entry: 'assistant', faces: ['Console'] },
} satisfies Record<string, PageNeeds>;

/** The part of those pages' data that depends on which lectures there are. */
export function classDataOf(materials: Materials): NonNullable<ManifestLecture['pageData']> {
  const { phone, others } = materials.scripts;
  return {
    student: {
      kinds: kindsFor(materials, phone, CLASS_PAGES.student),
      components: componentsForPhones(materials),
    },
    assistant: { kinds: kindsFor(materials, others, CLASS_PAGES.assistant) },
  };
}

export function shellFor(materials: Materials, needs: PageNeeds): Shell {
  const { course, base, live, scripts, devVersion } = materials;
  const { title, description, language, logo, url } = course;
  const { entry, lecture } = needs;
  const compiled = entry === 'phone' ? scripts.phone : scripts.others;
  const { script, imports } = compiled.bundleOf(ENTRIES[entry]);
  const data: PageData = {
    base,
    url: course.url,
    build: materials.build,
    live,
    lecture: lecture
      ? {
          id: lecture.id,
          title: lecture.title,
          revision: revisionOf(lecture),
          answersFrom: lecture.answersFrom,
          answersUrl: answersUrlOf(materials, lecture),
        }
      : { id: '', title: '', revision: '', answersUrl: '' },
    kinds: kindsFor(materials, compiled, needs),
    widgets: needs.pageWidgets ?? widgetsFor(materials, needs),
    layers:
      needs.faces && laterBundle(compiled, needs, entry === 'phone' ? ENTRIES.phoneLayers : ENTRIES.layers),
    annotationsUrl:
      lecture && materials.released?.get(lecture.id)?.annotations && `${base}${lecture.id}/annotations.json`,
    components: entry === 'phone' ? componentsForPhones(materials) : undefined,
    componentLoader: entry === 'phone' ? laterBundle(compiled, needs, ENTRIES.phoneComponents) : undefined,
    passcode: entry === 'phone' ? laterBundle(compiled, needs, ENTRIES.phonePasscode) : undefined,
    extras: entry === 'phone' ? laterBundle(compiled, needs, ENTRIES.phoneExtras) : undefined,
    practice: entry === 'reading' && materials.practice ? base + materials.practice : undefined,
    offline: entry === 'reading' && lecture && !devVersion ? offlineCodeOf(materials, lecture) : undefined,
  };
  const markup = entry === 'phone' ? [] : markupFor(course, lecturesNamedOn(course, needs));
  const json = Object.entries({ 'page-data': data, ...(markup.length > 0 && { markup }), ...needs.json }).map(
    ([id, value]) => [id, JSON.stringify(value).replaceAll('<', '\\u003c')],
  );
  return {
    course: { title, description, language, logo, url },
    language: lecture?.language ?? language,
    direction: lecture?.direction ?? course.direction,
    markup,
    base,
    home: base + materials.home,
    search: base + materials.search,
    menu: materials.menu,
    styles: stylesFor(materials, compiled, needs),
    scripts: devVersion
      ? [script, `${scripts.others.bundleOf(ENTRIES.dev).script}?version=${devVersion}`]
      : [script],
    preloads: imports,
    componentScripts: componentsOn(needs)?.scripts ?? [],
    json: Object.fromEntries(json) as Shell['json'],
  };
}
