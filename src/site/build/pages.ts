import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CoursePage, Lecture } from '../../lecture/model.ts';
import { pathOf } from '../../lecture/names.ts';
import { startOfDay } from '../../lecture/settings/dates.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { whenInWords, zoneInWords } from '../../ui/radar/dates.ts';
import type { TermProps } from '../home/term.ts';
import {
  type DrawnSlide,
  type Heading,
  type RenderView,
  type Shell,
  slideHeadings,
  type ViewProps,
} from '../views/props.ts';
import { renderDeck } from './deck-view.ts';
import { drawSlide } from './drawn-slides.ts';
import { digestsOf, usesIn } from './manifest.ts';
import { practicePage } from './practice.ts';
import { weeksOf } from './schedule.ts';
import { htmlOfPage, sectionsOf } from './sections.ts';
import { CLASS_PAGES, type Materials, type PageNeeds, shellFor, stylesOf } from './shell.ts';
import { dayOf } from './texts.ts';

/** A page or other text file, which is drawn only when that is asked for. */
export type Page = [path: string, draw: () => string | Promise<string>];

/** What only the pages for readers need. */
interface Extras {
  upcoming: Lecture[];
  pdf: boolean;
}

const readingUrlOf = ({ course, base }: Materials, { id }: Lecture): string =>
  (course.url ?? base) + pathOf(id);

export async function loadViews(): Promise<RenderView> {
  const views = pathToFileURL(join(PACKAGE_ROOT, 'lib/views/entry.mjs')).href;
  return ((await import(views)) as { renderView: RenderView }).renderView;
}

export function deckPage(render: RenderView, materials: Materials, lecture: Lecture): Promise<string> {
  const { widgets, scripts } = materials;
  const readingUrl = readingUrlOf(materials, lecture);
  // Only the first slide's widgets are drawn here: it alone must show before any script has loaded.
  const slides = lecture.slides.map((slide, index) =>
    drawSlide({ widgets, lecture, readingUrl, place: index === 0 ? 'deck' : undefined }, slide),
  );
  const drawnStyles = stylesOf(materials, lecture.slides[0]?.widgets ?? [], 'Screen');
  const uses = usesIn(lecture).filter((use) => !use.readingOnly);
  const shell = shellFor(materials, {
    entry: 'deck',
    lecture,
    faces: ['Screen', 'Phone', 'Layer', 'Annotations'],
    uses,
    drawnStyles,
  });
  return renderDeck(
    render,
    { ...shell, inlineScript: scripts.firstPaint, boot: scripts.deckBoot, lecture },
    slides,
  );
}

/** The shell and the drawn slides of a lecture or page, as a lone reader gets them. */
function forReader(
  materials: Materials,
  lecture: Lecture,
  entry: 'reading' | 'home',
  json: object,
): Shell & { slides: DrawnSlide[] } {
  const { widgets } = materials;
  const uses = usesIn(lecture);
  const drawnStyles = stylesOf(materials, uses, 'Reader');
  const readingUrl = readingUrlOf(materials, lecture);
  return {
    ...shellFor(materials, {
      entry,
      lecture,
      faces: ['Reader', 'Screen', 'Annotations'],
      uses,
      audience: 'student',
      drawnStyles,
      json: { ...json },
    }),
    slides: lecture.slides.map((slide) =>
      drawSlide({ widgets, lecture, readingUrl, place: 'reader' }, slide),
    ),
  };
}

function readingPage(
  render: RenderView,
  materials: Materials,
  lecture: Lecture,
  { pdf }: Extras,
): Promise<string> {
  const { draw, PublishedResults } = materials.widgets.drawing;
  const { timeZone } = materials.course;
  const publication = materials.released?.get(lecture.id)?.publication;
  return render('reading', {
    ...forReader(materials, lecture, 'reading', { 'time-zone': timeZone }),
    lecture,
    digests: digestsOf(lecture, materials.widgets),
    results: publication ? draw(PublishedResults, { publication, timeZone }, lecture.markup) : '',
    pdf: pdf ? `${materials.base}${lecture.id}.pdf` : undefined,
  });
}

function coursePage(render: RenderView, materials: Materials, page: CoursePage): Promise<string> {
  const { timeZone } = materials.course;
  const drawn = forReader(materials, page, 'reading', {});
  const { at, allDay = true } = page.due ?? {};
  const due =
    at === undefined
      ? undefined
      : whenInWords({ at, allDay }, timeZone) + (allDay ? '' : `, ${zoneInWords(timeZone)}`);
  return render('page', {
    ...drawn,
    page,
    html: htmlOfPage(drawn),
    contents: sectionsOf(page).slice(1),
    due,
  });
}

function homePage(render: RenderView, materials: Materials, { upcoming, pdf }: Extras): Promise<string> {
  const { course, base, widgets } = materials;
  const term: TermProps = {
    weeks: weeksOf(course, { base, upcoming, pdf }),
    timeZone: course.timeZone,
    language: course.language,
    // To the day, so that two builds of the same course are the same.
    builtAt: startOfDay(dayOf(Date.now(), course.timeZone), course.timeZone),
    feedUrl: `${course.url ?? base}deadlines.ics`,
  };
  const json = { 'term-data': term };
  const index = course.pages.find(({ id }) => id === '');
  const drawn = index
    ? forReader(materials, index, 'home', json)
    : { ...shellFor(materials, { entry: 'home', json }), slides: [] };
  return render('home', {
    ...drawn,
    opening: htmlOfPage(drawn),
    openingId: index?.look && index.slides[0]?.id,
    term: widgets.drawing.draw(widgets.drawing.Term, term, drawn.markup),
  });
}

function searchPage(render: RenderView, materials: Materials): Promise<string> {
  const { course, base } = materials;
  const listed = ({ id, title }: Lecture, headings: Heading[]): ViewProps['search']['index'][number] => ({
    title,
    href: `${base}${id}/`,
    headings,
  });
  const index = [
    ...course.pages.filter(({ id }) => id).map((page) => listed(page, sectionsOf(page).slice(1))),
    ...course.lectures.map((lecture) => listed(lecture, slideHeadings(lecture.slides))),
  ];
  return render('search', { ...shellFor(materials, { entry: 'shell' }), index });
}

/** The pages that it takes to present a lecture. */
export function presenterPagesOf(render: RenderView, materials: Materials, lecture: Lecture): Page[] {
  const needs: PageNeeds = { entry: 'console', lecture, faces: ['Console', 'Compose', 'Screen', 'Layer'] };
  return [
    [`${lecture.id}/slides/index.html`, () => deckPage(render, materials, lecture)],
    [`${lecture.id}/console/index.html`, () => render('console', { ...shellFor(materials, needs), lecture })],
  ];
}

export function pagesOf(render: RenderView, materials: Materials, extras: Extras): Page[] {
  const { lectures, pages } = materials.course;
  const headStart = materials.live ? materials.scripts.headStart : undefined;
  const practice = materials.practice === undefined ? [] : [materials.practice];
  return [
    [`${materials.home}index.html`, () => homePage(render, materials, extras)],
    [`${materials.search}index.html`, () => searchPage(render, materials)],
    [
      'join/index.html',
      () => render('join', { ...shellFor(materials, CLASS_PAGES.student), inlineScript: headStart }),
    ],
    ['join/assistant/index.html', () => render('assistant', shellFor(materials, CLASS_PAGES.assistant))],
    ...practice.map((path): Page => [`${path}index.html`, () => practicePage(render, materials)]),
    [
      '404.html',
      () => render('missing', { ...shellFor(materials, { entry: 'missing' }), live: materials.live }),
    ],
    ...pages
      .filter(({ id }) => id)
      .map((page): Page => [`${page.id}/index.html`, () => coursePage(render, materials, page)]),
    ...lectures.flatMap((lecture): Page[] => [
      [`${lecture.id}/index.html`, () => readingPage(render, materials, lecture, extras)],
      ...presenterPagesOf(render, materials, lecture),
    ]),
  ];
}
