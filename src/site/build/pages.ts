import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Lecture, WidgetUse } from '../../lecture/model.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import type { Publication } from '../../room/api/types.ts';
import type { RenderView } from '../views/props.ts';
import type { Released } from './answers.ts';
import { drawSlide } from './drawn-slides.ts';
import { fileOfFace } from './folders.ts';
import { usesIn } from './manifest.ts';
import { type Materials, shellFor } from './shell.ts';

export type Page = [path: string, html: Promise<string>];

export async function loadViews(): Promise<RenderView> {
  const views = pathToFileURL(join(PACKAGE_ROOT, 'lib/views/entry.mjs')).href;
  return ((await import(views)) as { renderView: RenderView }).renderView;
}

function stylesOf({ used, scripts }: Materials, uses: WidgetUse[], face: 'Screen' | 'Reader'): string[] {
  const kinds = new Set(uses.map(({ kind }) => kind));
  return [...kinds].map((kind) => scripts.others.cssOf(fileOfFace(used[kind] ?? {}, face) ?? ''));
}

function deckPage(render: RenderView, materials: Materials, lecture: Lecture): Promise<string> {
  const { widgets, base, scripts } = materials;
  // Only the first slide's widgets are drawn here: it alone must show before any script has loaded.
  const slides = lecture.slides.map((slide, index) =>
    drawSlide({ widgets, lecture, base, place: index === 0 ? 'deck' : undefined }, slide),
  );
  const drawnStyles = stylesOf(materials, lecture.slides[0]?.widgets ?? [], 'Screen');
  const uses = usesIn(lecture).filter((use) => !use.readingOnly);
  const shell = shellFor(materials, {
    entry: 'deck',
    lecture,
    faces: ['Screen', 'Phone'],
    uses,
    drawnStyles,
  });
  return render('deck', { ...shell, inlineScript: scripts.deckBoot, lecture, slides });
}

function readingPage(
  render: RenderView,
  materials: Materials,
  lecture: Lecture,
  publication?: Publication,
): Promise<string> {
  const { widgets, base, course } = materials;
  const { draw, PublishedResults } = widgets.drawing;
  const uses = usesIn(lecture);
  const drawnStyles = stylesOf(materials, uses, 'Reader');
  const json = { 'time-zone': course.timeZone };
  return render('reading', {
    ...shellFor(materials, {
      entry: 'reading',
      lecture,
      faces: ['Reader', 'Screen'],
      uses,
      audience: 'student',
      drawnStyles,
      json,
    }),
    lecture,
    slides: lecture.slides.map((slide) => drawSlide({ widgets, lecture, base, place: 'reader' }, slide)),
    results: publication ? draw(PublishedResults, { publication, timeZone: course.timeZone }) : '',
  });
}

function homePage(render: RenderView, materials: Materials): Promise<string> {
  const { course, base, widgets } = materials;
  const radar = {
    deadlines: course.deadlines,
    timeZone: course.timeZone,
    lectures: course.lectures.flatMap(({ title, startsAt }) => (startsAt ? [{ title, at: startsAt }] : [])),
    feedUrl: `${base}deadlines.ics`,
  };
  return render('home', {
    ...shellFor(materials, { entry: 'home', json: { 'radar-data': radar } }),
    radar: course.deadlines.length > 0 ? widgets.drawing.draw(widgets.drawing.Radar, radar) : '',
  });
}

export function pagesOf(render: RenderView, materials: Materials, released: Map<string, Released>): Page[] {
  const lecturePages = materials.course.lectures.flatMap((lecture): Page[] => {
    const consoleShell = shellFor(materials, {
      entry: 'console',
      lecture,
      faces: ['Console', 'Compose', 'Screen'],
    });
    return [
      [
        `${lecture.id}/index.html`,
        readingPage(render, materials, lecture, released.get(lecture.id)?.publication),
      ],
      [`${lecture.id}/slides/index.html`, deckPage(render, materials, lecture)],
      [`${lecture.id}/console/index.html`, render('console', { ...consoleShell, lecture })],
    ];
  });
  const missing = { ...shellFor(materials, { entry: 'home' }), scripts: [], preloads: [] };
  return [
    [`${materials.home}index.html`, homePage(render, materials)],
    ['join/index.html', render('join', shellFor(materials, { entry: 'phone', faces: ['Phone'] }))],
    ['404.html', render('missing', missing)],
    ...lecturePages,
  ];
}
