import { basename, dirname } from 'node:path';
import { nameWithin } from './files.ts';
import type { Lecture, Slide } from './model.ts';
import { idFromFileName } from './names.ts';
import { outlineOf, outlineOfCredit, type Outline } from './outline.ts';
import { createReporter } from './problem.ts';
import type { ReadContext, SlideFile } from './read-slides.ts';
import type { SiteLink } from './render/context.ts';
import { mathsFiles } from './render/maths.ts';
import { startOfDay } from './settings/dates.ts';
import type { Fields } from './settings/fields.ts';
import { answersFrom, isDraft } from './settings/lecture-settings.ts';
import { slideIds } from './slide-ids.ts';
import { renderSlide, type RenderedSlide } from './slide.ts';
import type { WidgetCatalogue, WidgetSource } from './widget.ts';

export interface CompileContext extends ReadContext {
  base: string;
  course: WidgetSource['course'];
  catalogue: WidgetCatalogue;
  links: (SiteLink & { file: string; fromDraft: boolean })[];
}

interface OutlinedSlide {
  path: string;
  /** The same file, as messages name it. */
  file: string;
  line: number;
  outline: Outline;
}

export async function compileLecture(slideFile: SlideFile, context: CompileContext): Promise<Lecture> {
  const { path, frontMatter } = slideFile;
  const file = nameWithin(context.dir, path);
  const outlined = slideFile.slides.map((slide): OutlinedSlide => ({
    path: slide.path,
    file: slide.path === path ? file : nameWithin(context.dir, slide.path),
    line: slide.line,
    outline: outlineOf(slide.source),
  }));
  const lecture = emptyLecture(file, frontMatter, outlined[0]?.outline.heading, context.course.timeZone);

  if (slideFile.code) lecture.code = slideFile.code;

  const ids = slideIds(outlined, context.problems);
  for (const [index, source] of outlined.entries()) {
    const { settings, heading, isBare } = source.outline;
    const id = ids[index] ?? '';
    const title = settings.title ?? heading ?? `Slide ${index + 1}`;
    const layout = settings.layout ?? (index === 0 && isBare ? 'title' : 'default');
    const content = await renderInto(lecture, source, { id, title }, context);
    const slide: Slide = { id, title, line: source.line, layout, ...content };
    if (source.file !== file) slide.file = source.file;
    lecture.slides.push(slide);
  }
  checkWidgetIds(lecture, context);

  const credit = frontMatter.text('credit');
  if (credit) {
    const source = { path, file, line: frontMatter.lineOf('credit'), outline: outlineOfCredit(credit) };
    const content = await renderInto(lecture, source, { id: 'credit', title: lecture.title }, context);
    lecture.credit = content.reading;
    lecture.creditMarkdown = content.markdown;
  }
  return lecture;
}

/** A lecture with its settings, and no slides yet. */
function emptyLecture(
  file: string,
  frontMatter: Fields,
  heading: string | undefined,
  timeZone: string,
): Lecture {
  const name = basename(file).replace(/\.mdx?$/i, '');
  const day = frontMatter.moment('date', timeZone)?.day;
  return {
    id: idFromFileName(name),
    title: frontMatter.text('title') ?? heading ?? name,
    date: day,
    file,
    description: frontMatter.text('description') ?? '',
    startsAt: day === undefined ? undefined : startOfDay(day, timeZone),
    answersFrom: answersFrom(frontMatter, day, timeZone),
    week: frontMatter.count('week'),
    draft: isDraft(frontMatter),
    credit: '',
    creditMarkdown: '',
    styles: '',
    slides: [],
    assets: {},
  };
}

/** Renders a slide, gives the lecture the files that it needs, and records its problems and links. */
async function renderInto(
  lecture: Lecture,
  { path, file, line, outline }: OutlinedSlide,
  slide: WidgetSource['slide'],
  context: CompileContext,
): Promise<RenderedSlide['content']> {
  const { dir, base, course, catalogue, files } = context;
  const metadata = { slide, lecture: { id: lecture.id, title: lecture.title, date: lecture.date }, course };
  const slideContext = { dir, base, folder: dirname(path), metadata };
  const rendered = await renderSlide(outline, slideContext, catalogue, files.access);

  // What was rendered counts its lines from the slide's first.
  for (const problem of [...outline.problems, ...rendered.problems]) {
    context.problems.push({ ...problem, file, line: line + problem.line });
  }
  for (const link of rendered.links) {
    context.links.push({ ...link, file, line: line + link.line, fromDraft: lecture.draft });
  }
  const inFile = <Part extends { line: number }>(part: Part): Part => ({ ...part, line: line + part.line });
  const widgets = rendered.content.widgets.map(inFile);
  const fragments = rendered.content.fragments.map(inFile);

  files.merge(rendered.files);
  Object.assign(lecture.assets, rendered.assets);
  if (rendered.maths && !lecture.styles) {
    const { styles, assets } = mathsFiles(base);
    lecture.styles = styles;
    Object.assign(lecture.assets, assets);
  }
  return { ...rendered.content, widgets, fragments };
}

function checkWidgetIds(lecture: Lecture, { catalogue, problems }: CompileContext): void {
  const tabOf = (kind: string): string | undefined =>
    Object.hasOwn(catalogue, kind) ? catalogue[kind]?.tab : undefined;
  const firstLines = new Map<string, number>();
  for (const slide of lecture.slides) {
    for (const { id, kind, line } of slide.widgets) {
      const reporter = createReporter(problems, slide.file ?? lecture.file);
      const earlier = firstLines.get(id);
      firstLines.set(id, earlier ?? line);
      // A widget with a tab is one activity, however many slides show it.
      if (tabOf(kind)) continue;
      if (earlier) {
        const cause = `The widget on line ${earlier} already has the id "${id}".`;
        reporter.error(line, cause, 'Give this one an id of its own, as in id="second".');
      } else if (tabOf(id)) {
        const cause = `The id "${id}" belongs to the ${tabOf(id)} tab.`;
        reporter.error(line, cause, 'Give this widget another id, as in id="second".');
      }
    }
  }
}
