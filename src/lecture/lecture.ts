import { basename, dirname } from 'node:path';
import { nameWithin } from './files.ts';
import { fillContents } from './formats/contents.ts';
import { lectern } from './formats/lectern.ts';
import { mathsFiles } from './maths/files.ts';
import { renderInOrder } from './maths/in-order.ts';
import { optionMarkup, typesetTitle } from './maths/titles.ts';
import type { MathsState } from './maths/typeset.ts';
import type { CoursePage, Lecture, Slide } from './model.ts';
import { idFromFileName, idFromPath, LECTURE_EXTENSION, titleFromName } from './names.ts';
import { outlineOf, outlineOfSetting, type Outline } from './outline.ts';
import { createReporter } from './problem.ts';
import type { ReadContext, SlideFile } from './read-slides.ts';
import type { SiteLink } from './render/context.ts';
import { startOfDay } from './settings/dates.ts';
import type { Fields } from './settings/fields.ts';
import { readWriting } from './settings/language.ts';
import { answersFrom, isDraft } from './settings/lecture-settings.ts';
import { slideIds } from './slide-ids.ts';
import { slideLook } from './slide-look.ts';
import { renderSlide, type MathsSoFar, type RenderedSlide } from './slide.ts';
import { lectureLook, type StyledSlide } from './styles/index.ts';
import type { WidgetCatalogue, WidgetSource } from './widget.ts';

export interface CompileContext extends ReadContext {
  base: string;
  course: WidgetSource['course'];
  catalogue: WidgetCatalogue;
  /** The course's own CSS. */
  stylesheet: string;
  links: (SiteLink & { file: string; from: Lecture })[];
}

interface OutlinedSlide {
  /** Where its relative paths start. */
  folder: string;
  /** As messages name it. */
  file: string;
  line: number;
  outline: Outline;
}

/** Renders the slides of a lecture or page that `describeLecture` or `describePage` has begun. */
export async function compileSlides(
  lecture: Lecture,
  slideFile: SlideFile,
  state: MathsState,
  context: CompileContext,
): Promise<void> {
  const { path, frontMatter, format } = slideFile;
  const { file } = lecture;
  const outlined = slideFile.slides.map((slide) => ({
    ...slide,
    file: slide.path === path ? file : nameWithin(context.dir, slide.path),
    outline: outlineOf(slide.source),
  }));
  if (slideFile.code) lecture.code = slideFile.code;

  if (!format.isOwn) lecture.format = format.name;

  /** Renders Markdown that a setting holds. */
  async function renderSetting(name: string, markdown: string): Promise<RenderedSlide['content']> {
    const outline =
      name === 'credit'
        ? outlineOfSetting(markdown, 'reading', lectern)
        : outlineOfSetting(markdown, 'slide', format);
    const source = { folder: dirname(path), file, line: frontMatter.lineOf(name), outline };
    const slide = { id: name, title: lecture.title };
    const rendered = await renderOne(lecture, source, slide, { state, numbers: new Map() }, context);
    return takeIn(lecture, source, rendered, context);
  }

  const styled: StyledSlide[] = [];
  const ids = slideIds(outlined, context.problems);
  const named = outlined.map((source, index) => {
    const { settings, title: heading } = source.outline;
    const title =
      format.name === 'page' ? lecture.title : (settings.title ?? heading ?? `Slide ${index + 1}`);
    return { ...source, id: ids[index] ?? '', title };
  });
  const inOrder = await renderInOrder(named, state, context.problems, (source, maths) =>
    renderOne(lecture, source, { id: source.id, title: source.title }, maths, context),
  );
  for (const [index, { source, rendered, maths }] of inOrder.entries()) {
    const { id } = source;
    const { settings, isBare } = source.outline;
    const title = await typesetTitle(
      source.title,
      lecture,
      maths.state,
      (label) => maths.numbers.get(label) ?? '??',
    );
    const layout = settings.layout ?? (index === 0 && isBare ? 'title' : 'default');
    const content = takeIn(lecture, source, rendered, context);
    const look = await slideLook(settings, renderSetting);
    const slide: Slide = { id, title, line: source.line, layout, ...content, ...(look && { look }) };
    if (source.file !== file) slide.file = source.file;
    lecture.slides.push(slide);
    styled.push({ ...source, settings, classes: rendered.classes });
  }
  lecture.markup.push(...optionMarkup(lecture));
  if (lecture.format)
    fillContents(
      lecture,
      styled.map(({ settings }) => settings.level),
      context.base,
    );
  const look = await lectureLook(slideFile, styled, lecture.assets, context);
  if (look) lecture.look = look;
  checkWidgetIds(lecture, context);

  const credit = frontMatter.text('credit');
  if (credit) {
    const content = await renderSetting('credit', credit);
    lecture.credit = content.reading;
    lecture.creditMarkdown = content.markdown;
  }
}

/** A page with its settings, and no text yet. */
export function describePage(
  { path, frontMatter, slides }: SlideFile,
  dir: string,
  course: { title: string; timeZone: string },
): CoursePage {
  const file = nameWithin(dir, path);
  const id = idFromPath(file.slice('pages/'.length));
  const outline = slides[0] && outlineOf(slides[0].source);
  const first = outline?.body?.tree.children[0];
  const heading = first?.type === 'heading' && first.depth === 1 ? outline?.title : undefined;
  const name = /^index\./i.test(basename(file)) ? basename(dirname(file)) : basename(file);
  const due = frontMatter.moment('due', course.timeZone);
  return {
    ...settingsOf(file, frontMatter),
    id,
    title: frontMatter.text('title') ?? heading ?? (id ? titleFromName(name) : course.title),
    answersFrom: 0,
    due: due && { at: due.at, allDay: due.allDay },
  };
}

/** A lecture with its settings, and no slides yet. */
export function describeLecture(
  { path, frontMatter, slides }: SlideFile,
  dir: string,
  timeZone: string,
): Lecture {
  const file = nameWithin(dir, path);
  const heading = slides[0] && outlineOf(slides[0].source).title;
  const name = basename(file).replace(LECTURE_EXTENSION, '');
  const day = frontMatter.moment('date', timeZone)?.day;
  return {
    ...settingsOf(file, frontMatter),
    id: idFromFileName(name),
    title: frontMatter.text('title') ?? heading ?? name,
    date: day,
    startsAt: day === undefined ? undefined : startOfDay(day, timeZone),
    answersFrom: answersFrom(frontMatter, day, timeZone),
  };
}

/** Slidev, reveal.js and Quarto may have a deck's language or direction under another name. */
function withGroups(frontMatter: Fields): Fields[] {
  const groups = ['htmlAttrs', 'revealOptions', 'slideOptions'].map((name) => frontMatter.group(name));
  return [frontMatter.group('format').group('revealjs'), frontMatter, ...groups];
}

function settingsOf(file: string, frontMatter: Fields): Omit<Lecture, 'id' | 'title'> {
  return {
    file,
    description: frontMatter.text('description') ?? '',
    week: frontMatter.count('week'),
    draft: isDraft(frontMatter),
    credit: '',
    creditMarkdown: '',
    styles: '',
    markup: [],
    ...readWriting(withGroups(frontMatter)),
    slides: [],
    assets: {},
  };
}

function renderOne(
  lecture: Lecture,
  { folder, outline }: OutlinedSlide,
  slide: WidgetSource['slide'],
  maths: MathsSoFar,
  { dir, base, course, catalogue, files }: CompileContext,
): Promise<RenderedSlide> {
  const { id, title, date, language } = lecture;
  const metadata = { slide, lecture: { id, title, date, language }, course };
  return renderSlide(outline, { dir, base, folder, metadata }, catalogue, files.access, maths);
}

/** Gives the lecture the files that a rendered slide needs, and records its problems and links. */
function takeIn(
  lecture: Lecture,
  { file, line, outline }: OutlinedSlide,
  rendered: RenderedSlide,
  context: CompileContext,
): RenderedSlide['content'] {
  // What was rendered counts its lines from the slide's first.
  for (const problem of [...outline.problems, ...rendered.problems]) {
    context.problems.push({ ...problem, file, line: line + problem.line });
  }
  for (const link of rendered.links) {
    context.links.push({ ...link, file, line: line + link.line, from: lecture });
  }
  const inFile = <Part extends { line: number }>(part: Part): Part => ({ ...part, line: line + part.line });
  const widgets = rendered.content.widgets.map(inFile);
  const fragments = rendered.content.fragments.map(inFile);

  context.files.merge(rendered.files);
  Object.assign(lecture.assets, rendered.assets);
  if (rendered.maths.formulas.some(Boolean) || lecture.markup.length > 0) {
    const { styles, assets } = mathsFiles(context.base);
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
