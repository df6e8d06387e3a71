import { afterAll } from 'vitest';
import * as z from 'zod/mini';
import { compileCourse } from '../../src/lecture/index.ts';
import { defineWidget } from '../../src/lecture/widget.ts';
import { cleanUp } from './cleanup.ts';
import { tempFolder, type FileTree } from './folders.ts';

afterAll(cleanUp);

/** Widgets that use each part of the contract, so that the compiler's tests depend on no demo. */
export const WIDGETS = {
  poll: defineWidget({
    props: z.object({}),
    settings: (_props, { content, fail }) =>
      content.items.length > 1 ? { options: content.items } : fail('Too few options.', 'Add one.'),
    inWords: ({ options }) => `Poll: ${options.map(({ text }) => text).join(' or ')}`,
  }),
  quiz: defineWidget({
    props: z.object({}),
    settings: (_props, { content }) => ({
      options: content.items.map(({ text }) => text),
      right: content.items.findIndex(({ checked }) => checked),
      why: content.html,
    }),
    secrets: ['right', 'why'],
    steps: () => 1,
    inWords: (settings) => JSON.stringify(settings),
  }),
  'tick-tock': defineWidget({
    props: z.object({ ticks: z._default(z.int().check(z.gte(0)), 2), data: z.optional(z.unknown()) }),
    steps: ({ ticks }) => ticks,
  }),
  wall: defineWidget({ props: z.object({}), tab: 'Wall' }),
};

export async function compileFolder(dir: string, base = '/', data?: string) {
  const compiled = await compileCourse({ dir, data, base, widgets: WIDGETS });
  // Many tests share a folder of files, and use only some of them.
  const problems = compiled.problems.filter(({ topic }) => topic !== 'unused-file');
  const lecture = compiled.course.lectures[0];
  const slides = lecture?.slides ?? [];
  return {
    ...compiled,
    dir,
    lecture,
    slides,
    slide: slides[0],
    /** Each problem as one line. */
    said: problems.map(({ severity, line, cause, remedy }) => `${severity} ${line}: ${cause} ${remedy}`),
    /** All the text that a student could be given. */
    published: JSON.stringify([
      { ...lecture, slides: [], assets: [] },
      slides.map(({ notes, widgets, ...rest }) => [rest, widgets.map(({ settings }) => settings)]),
    ]),
  };
}

/** Compiles a course, or just the text of slides/one.mdx. */
export function compile(files: string | FileTree, base = '/') {
  return compileFolder(tempFolder(typeof files === 'string' ? { 'slides/one.mdx': files } : files), base);
}
