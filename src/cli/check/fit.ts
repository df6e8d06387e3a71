import type { Page } from 'puppeteer-core';
import type { Lecture, Slide } from '../../lecture/model.ts';
import { createReporter, type Problem, type Reporter } from '../../lecture/problem.ts';
import { onPageError, openForPrint } from '../../server/pdf/open.ts';
import { Visitor } from '../../server/pdf/visitor.ts';
import type { Site } from '../../site/build/index.ts';
import { measureSlides, type Measurement } from './measure.ts';

const SLIDE_WIDTH = 1280;
const SMALLEST_TEXT = 16;

/** Opens each lecture in a browser, and finds the slides that the back row could not read. */
export async function checkFit(site: Site, onLecture: (lecture: Lecture) => void): Promise<Problem[]> {
  const problems: Problem[] = [];
  const visitor = new Visitor(site);
  try {
    for (const lecture of site.course.lectures) {
      onLecture(lecture);
      const measurements = await measureLecture(visitor, lecture, createReporter(problems, lecture.file));
      for (const slide of lecture.slides) {
        const measurement = measurements.find(({ id }) => id === slide.id);
        if (measurement) judge(slide, measurement, createReporter(problems, slide.file ?? lecture.file));
      }
    }
  } finally {
    await visitor.close();
  }
  return problems;
}

async function measureLecture(visitor: Visitor, { id }: Lecture, report: Reporter): Promise<Measurement[]> {
  const remedy =
    'Open the slides with "lectern dev", and look for the widget or component at fault in the browser’s console.';
  const thrown = new Set<string>();
  let measurements: Measurement[] = [];

  /** Gives the visitor nothing to keep if anything went wrong, so that the next check finds that again. */
  async function measure(page: Page, origin: string): Promise<Measurement[] | undefined> {
    onPageError(page, (message) => thrown.add(message));
    try {
      await openForPrint(page, `${origin}/${id}/slides/`, 'check');
      measurements = await page.evaluate(measureSlides, SLIDE_WIDTH);
      return thrown.size === 0 ? measurements : undefined;
    } catch {
      report.error(1, 'The slides never finished drawing, so they were not measured.', remedy);
      return undefined;
    }
  }

  const kept = await visitor.visit(`measure ${id}`, measure);
  for (const message of thrown)
    report.warn(1, `The slides threw an error in the browser: ${message}`, remedy);
  return kept ?? measurements;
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
