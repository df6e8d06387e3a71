import type { Page } from 'puppeteer-core';
import type { Lecture, Slide } from '../../lecture/model.ts';
import { createReporter, type Problem, type Reporter } from '../../lecture/problem.ts';
import type { AnyActivity } from '../../room/activity.ts';
import type { ManifestLecture } from '../../room/manifest.ts';
import { onPageError, openForPrint, untilDrawn } from '../../server/pdf/open.ts';
import { PageCache } from '../../server/pdf/page-cache.ts';
import type { Site } from '../../site/build/index.ts';
import { REVEAL_EVENT } from '../../site/page/ready.ts';
import { type Finding, judge } from './judge.ts';
import { measureSlides, type Measurement } from './measure.ts';
import { revealedViews } from './reveals.ts';

const SLIDE_WIDTH = 1280;

type Activities = Record<string, AnyActivity>;

interface Measurements {
  slides: Measurement[];
  /** The slides that have a question, with its answer on show. */
  revealed: Measurement[];
}

interface Seen {
  /** Missing if the slides never finished drawing. */
  measurements?: Measurements;
  thrown: Set<string>;
}

/** Opens each lecture in a browser, and finds the slides that the back row could not read. */
export async function checkFit(
  site: Site,
  activities: Activities,
  onLecture: (lecture: Lecture) => void,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  const pages = new PageCache(site);
  try {
    for (const lecture of site.course.lectures) {
      onLecture(lecture);
      const taught = site.manifest.lectures[lecture.id] as ManifestLecture;
      const seen = await pages.resultOf(
        // The answers are in none of the page's files.
        `measure ${lecture.id} with ${JSON.stringify(taught.secrets)}`,
        (page, origin) => visit(page, `${origin}/${lecture.id}/slides/`, taught, activities),
        ({ measurements, thrown }) => measurements !== undefined && thrown.size === 0,
      );
      reportFailures(seen, createReporter(problems, lecture.file));
      for (const slide of lecture.slides) {
        if (seen.measurements)
          reportSlide(slide, seen.measurements, createReporter(problems, slide.file ?? lecture.file));
      }
    }
  } finally {
    await pages.close();
  }
  return problems;
}

async function measureRevealed(
  page: Page,
  lecture: ManifestLecture,
  activities: Activities,
): Promise<Measurement[]> {
  const asking = lecture.slides.filter(({ widgets }) =>
    widgets.some(({ kind }) => activities[kind]?.revealed),
  );
  if (asking.length === 0) return [];
  const views = await revealedViews({ ...lecture, slides: asking }, activities);
  await untilDrawn(page, () =>
    page.evaluate((type, detail) => dispatchEvent(new CustomEvent(type, { detail })), REVEAL_EVENT, views),
  );
  return page.evaluate(
    measureSlides,
    SLIDE_WIDTH,
    asking.map(({ id }) => id),
  );
}

async function visit(
  page: Page,
  url: string,
  lecture: ManifestLecture,
  activities: Activities,
): Promise<Seen> {
  const thrown = new Set<string>();
  onPageError(page, (message) => thrown.add(message));
  try {
    await openForPrint(page, url, 'check');
    const slides = await page.evaluate(measureSlides, SLIDE_WIDTH);
    return { measurements: { slides, revealed: await measureRevealed(page, lecture, activities) }, thrown };
  } catch {
    return { thrown };
  }
}

function reportFailures({ measurements, thrown }: Seen, report: Reporter): void {
  const remedy =
    'Open the slides with "lectern dev", and look for the widget or component at fault in the browser’s console.';
  if (!measurements) report.error(1, 'The slides never finished drawing, so they were not measured.', remedy);
  for (const message of thrown)
    report.warn(1, `The slides threw an error in the browser: ${message}`, remedy);
}

function reportSlide({ id, line }: Slide, { slides, revealed }: Measurements, report: Reporter): void {
  const findingsIn = (measurements: Measurement[]): Finding[] =>
    measurements.filter((each) => each.id === id).flatMap(judge);
  const findings = findingsIn(slides);
  for (const { fault, remedy } of findings) report.warn(line, `The slide "${id}" ${fault}.`, remedy);
  // What is wrong before the reveal is mostly wrong after it too.
  if (findings.length > 0) return;
  for (const { fault, remedy } of findingsIn(revealed))
    report.warn(line, `Once its answer is revealed, the slide "${id}" ${fault}.`, remedy);
}
