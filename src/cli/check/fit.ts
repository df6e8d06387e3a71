import type { Page } from 'puppeteer-core';
import type { Lecture, Slide } from '../../lecture/model.ts';
import { createReporter, type Problem, type Reporter } from '../../lecture/problem.ts';
import { onPageError, openForPrint } from '../../server/pdf/open.ts';
import { PageCache } from '../../server/pdf/page-cache.ts';
import type { Site } from '../../site/build/index.ts';
import { measureSlides, type Measurement } from './measure.ts';

const SLIDE_WIDTH = 1280;
const SMALLEST_TEXT = 16;

/** Opens each lecture in a browser, and finds the slides that the back row could not read. */
export async function checkFit(site: Site, onLecture: (lecture: Lecture) => void): Promise<Problem[]> {
  const problems: Problem[] = [];
  const pages = new PageCache(site);
  try {
    for (const lecture of site.course.lectures) {
      onLecture(lecture);
      const measurements = await measureLecture(pages, lecture, createReporter(problems, lecture.file));
      for (const slide of lecture.slides) {
        const measurement = measurements.find(({ id }) => id === slide.id);
        if (measurement) judge(slide, measurement, createReporter(problems, slide.file ?? lecture.file));
      }
    }
  } finally {
    await pages.close();
  }
  return problems;
}

interface Seen {
  /** Missing if the slides never finished drawing. */
  measurements?: Measurement[];
  thrown: Set<string>;
}

async function measurePage(page: Page, url: string): Promise<Seen> {
  const thrown = new Set<string>();
  onPageError(page, (message) => thrown.add(message));
  const measurements = await openForPrint(page, url, 'check')
    .then(() => page.evaluate(measureSlides, SLIDE_WIDTH))
    .catch(() => undefined);
  return { measurements, thrown };
}

async function measureLecture(pages: PageCache, { id }: Lecture, report: Reporter): Promise<Measurement[]> {
  const { measurements, thrown } = await pages.resultOf(
    `measure ${id}`,
    (page, origin) => measurePage(page, `${origin}/${id}/slides/`),
    (seen) => seen.measurements !== undefined && seen.thrown.size === 0,
  );
  const remedy =
    'Open the slides with "lectern dev", and look for the widget or component at fault in the browser’s console.';
  if (!measurements) report.error(1, 'The slides never finished drawing, so they were not measured.', remedy);
  for (const message of thrown)
    report.warn(1, `The slides threw an error in the browser: ${message}`, remedy);
  return measurements ?? [];
}

function judge({ id, line }: Slide, measurement: Measurement, report: Reporter): void {
  const { overflow, clipped, crammed, smallest, fit } = measurement;
  if (overflow) {
    const { pixels, edge, what } = overflow;
    const remedy = /top|bottom/.test(edge)
      ? 'Split it with ---, or move some of it into <Reading>.'
      : 'Make that part narrower.';
    report.warn(line, `The slide "${id}" overflows by ${pixels} px at the ${edge}, at ${what}.`, remedy);
  }
  if (clipped) {
    const remedy = 'Break long lines of code, or give a table fewer columns.';
    report.warn(line, `The slide "${id}" overflows one of its boxes, which cuts off ${clipped}.`, remedy);
  }
  if (crammed) {
    const remedy = 'Give it fewer or shorter options, or put less on the slide with it.';
    report.warn(
      line,
      `The slide "${id}" overflows its vote or question, so some of that is cut off.`,
      remedy,
    );
  }
  if (smallest && smallest.pixels < SMALLEST_TEXT) {
    const { pixels, what, isCode } = smallest;
    let remedy = isCode ? 'Code shrinks to fit, so show fewer or shorter lines.' : 'Make it larger.';
    if (fit < 1)
      remedy = `The slide is shrunk to ${Math.round(fit * 100)}% to fit. Split it, or put less on it.`;
    report.warn(
      line,
      `The slide "${id}" has text too small for a hall: ${what} is ${pixels} px, and the least is ${SMALLEST_TEXT}.`,
      remedy,
    );
  }
}
