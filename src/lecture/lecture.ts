import { basename, dirname } from 'node:path';
import { slug } from 'github-slugger';
import { type SlideFile, type LocatedSlide, type ReadContext } from './read-slides.ts';
import { nameWithin } from './files.ts';
import type { Lecture, Slide } from './model.ts';
import { idFromFileName } from './names.ts';
import { outlineOf, type Outline } from './outline.ts';
import { createReporter, type Problem } from './problem.ts';
import { mathsFiles } from './render/maths.ts';
import type { SiteLink } from './render/context.ts';
import { endOfDay, startOfDay } from './settings/dates.ts';
import type { Fields } from './settings/fields.ts';
import { renderSlide, type RenderedSlide } from './slide.ts';
import { passageOf } from './source/passage.ts';
import type { WidgetCatalogue, WidgetSource } from './widget.ts';

export interface CompileContext extends ReadContext {
  base: string;
  course: WidgetSource['course'];
  catalogue: WidgetCatalogue;
  links: (SiteLink & { file: string; fromDraft: boolean })[];
}

interface OutlinedSlide extends LocatedSlide {
  file: string;
  outline: Outline;
}

export async function compileLecture(slideFile: SlideFile, context: CompileContext): Promise<Lecture> {
  const { dir, base, course, catalogue, problems } = context;
  const { path, frontMatter, slides: placed } = slideFile;
  const file = nameWithin(dir, path);
  const parts = placed.map((each): OutlinedSlide => ({
    ...each,
    file: nameWithin(dir, each.path),
    outline: outlineOf(each.source),
  }));

  const day = frontMatter.moment('date', course.timeZone)?.day;
  const name = basename(path).replace(/\.mdx?$/i, '');
  const metadata = {
    id: idFromFileName(name),
    title: frontMatter.text('title') ?? parts[0]?.outline.heading ?? name,
    date: day,
  };
  const lecture: Lecture = {
    ...metadata,
    file,
    description: frontMatter.text('description') ?? '',
    startsAt: day === undefined ? undefined : startOfDay(day, course.timeZone),
    answersFrom: readAnswersFrom(frontMatter, day, course.timeZone),
    week: frontMatter.count('week'),
    draft: frontMatter.flag('draft'),
    credit: '',
    creditMarkdown: '',
    styles: '',
    slides: [],
    assets: {},
  };

  /** Renders a part, and moves what it found to the part's place in its file. */
  async function place(
    part: OutlinedSlide,
    slide: { id: string; title: string },
  ): Promise<RenderedSlide['content']> {
    const slideContext = {
      dir,
      base,
      folder: dirname(part.path),
      metadata: { slide, lecture: metadata, course },
    };
    const rendered = await renderSlide(part.outline, slideContext, catalogue, context.files.access);
    const moved = <Found extends { line: number }>(found: Found): Found => ({
      ...found,
      line: found.line + part.line,
    });
    for (const problem of [...part.outline.problems, ...rendered.problems])
      problems.push({ ...moved(problem), file: part.file });
    for (const link of rendered.links)
      context.links.push({ ...moved(link), file: part.file, fromDraft: lecture.draft });
    context.files.merge(rendered.files);
    Object.assign(lecture.assets, rendered.assets);
    if (rendered.maths && !lecture.styles) {
      const { styles, assets } = mathsFiles(base);
      lecture.styles = styles;
      Object.assign(lecture.assets, assets);
    }
    return { ...rendered.content, widgets: rendered.content.widgets.map(moved) };
  }

  const ids = slideIds(parts, problems);
  const widgetLines = new Map<string, number>();
  for (const [index, part] of parts.entries()) {
    const { settings, heading, isBare } = part.outline;
    const named = { id: ids[index] ?? '', title: settings.title ?? heading ?? `Slide ${index + 1}` };
    const layout = settings.layout ?? (index === 0 && isBare ? 'title' : 'default');
    const slide: Slide = { ...named, line: part.line, layout, ...(await place(part, named)) };
    if (part.file !== file) slide.file = part.file;
    lecture.slides.push(slide);

    for (const { id, kind, line } of slide.widgets) {
      const earlier = widgetLines.get(id);
      // A widget with a tab is one activity, however many slides show it.
      if (earlier && !(catalogue[kind]?.tab && id === kind)) {
        const cause = `The widget on line ${earlier} already has the id "${id}".`;
        createReporter(problems, part.file).error(
          line,
          cause,
          'Give this one an id of its own, as in id="second".',
        );
      } else if (id !== kind && Object.hasOwn(catalogue, id) && catalogue[id]?.tab) {
        const cause = `The id "${id}" belongs to the ${catalogue[id].tab} tab.`;
        createReporter(problems, part.file).error(
          line,
          cause,
          'Give this widget another id, as in id="second".',
        );
      }
      widgetLines.set(id, earlier ?? line);
    }
  }

  const credit = frontMatter.text('credit');
  if (credit) {
    const [body, reading] = [passageOf('', 0), passageOf(credit, 0)];
    const source = {
      body,
      reading,
      notes: [],
      comments: [],
      settings: {},
      syntax: { mdx: false, htmlIsJsx: false, dialect: 'lectern' as const, widgetTags: [] },
    };
    const part = { path, file, line: frontMatter.lineOf('credit'), source, outline: outlineOf(source) };
    const rendered = await place(part, { id: 'credit', title: metadata.title });
    lecture.credit = rendered.reading;
    lecture.creditMarkdown = rendered.markdown;
  }
  return lecture;
}

function readAnswersFrom(frontMatter: Fields, day: string | undefined, timeZone: string): number | undefined {
  const written = frontMatter.text('answers');
  if (written === undefined) return day === undefined ? undefined : endOfDay(day, timeZone);
  if (written.toLowerCase() === 'open') return 0;
  if (/\d/.test(written)) return frontMatter.moment('answers', timeZone)?.at;
  return frontMatter.error(
    'answers',
    `"answers" is "${written}".`,
    'Write open, or a date such as 2027-03-04.',
  );
}

/** An id that the author set is kept. The rest come from headings, and are numbered where they repeat. */
function slideIds(parts: OutlinedSlide[], problems: Problem[]): string[] {
  const taken = new Map<string, OutlinedSlide>();
  for (const part of parts) {
    const { id, line = 0 } = part.outline.settings;
    const earlier = id === undefined ? undefined : taken.get(id);
    if (earlier) {
      const cause = `The slide on line ${earlier.line} already has the id "${id}".`;
      createReporter(problems, part.file).error(part.line + line, cause, 'Give one of them another id.');
    } else if (id !== undefined) taken.set(id, part);
  }
  const repeats = new Map<string, number>();
  return parts.map((part, index) => {
    const { settings, heading } = part.outline;
    if (settings.id !== undefined && taken.get(settings.id) === part) return settings.id;
    const words = slug((heading ?? settings.title ?? '').normalize('NFC').replace(/\s/g, ' '))
      .slice(0, 72)
      .replace(/^-+|-+$/g, '');
    // The deck would take an id of digits alone for a slide's number.
    const stem = /^\d*$/.test(words) ? `slide-${words || index + 1}` : words;
    let [id, count] = [stem, repeats.get(stem) ?? 0];
    while (taken.has(id)) id = `${stem}-${++count}`;
    repeats.set(stem, count);
    taken.set(id, part);
    return id;
  });
}
