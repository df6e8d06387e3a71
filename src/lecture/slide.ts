import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { Root } from 'mdast';
import type { FileAccess } from './file-access.ts';
import { FileTracker } from './files.ts';
import { adoptMarpMarkdown } from './formats/marp-markdown.ts';
import type { Slide } from './model.ts';
import type { Outline } from './outline.ts';
import { reportTo, type Problem } from './problem.ts';
import { resolveBackground } from './render/background.ts';
import { expand } from './render/components.ts';
import { inlineAssets } from './render/media.ts';
import { render, type Rendered } from './render/render.ts';
import type { SiteLink, Stage } from './render/context.ts';
import { placeWidget } from './render/widgets.ts';
import { parse, parseProse } from './source/parse.ts';
import { lineWithin, type Passage } from './source/passage.ts';
import type { AnyWidget } from './widget.ts';

/** Where a slide stands. With its text, and the files and widgets it uses, this decides how it renders. */
export type Setting = Pick<Stage, 'dir' | 'base' | 'folder' | 'about'>;

/** Lines here count from the slide's own. */
export interface RenderedSlide {
  content: Omit<Slide, 'id' | 'title' | 'line' | 'layout'>;
  assets: Stage['assets'];
  links: SiteLink[];
  maths: boolean;
  problems: Problem[];
  files: FileTracker;
  widgets: [kind: string, widget: AnyWidget | undefined][];
  /** What its widgets were told. */
  about: Setting['about'];
}

const slides = new LRUCache<string, RenderedSlide>({ max: 5000 });

export async function renderSlide(
  outline: Outline,
  setting: Setting,
  catalogue: Stage['catalogue'],
  access: FileAccess,
): Promise<RenderedSlide> {
  const { about, ...place } = setting;
  // Only widgets read the rest of `about`, so a new title for the lecture leaves most slides as they were.
  const key = outline.key + JSON.stringify([place, about.slide, about.lecture.id]);
  const known = slides.get(key);
  // A widget that failed is not among those recorded, so a slide with an error is always done again.
  const isFresh =
    known?.problems.every(({ severity }) => severity !== 'error') &&
    (known.widgets.length === 0 || isDeepStrictEqual(known.about, about)) &&
    known.files.isCurrent(access) &&
    known.widgets.every(([kind, widget]) => catalogue[kind] === widget);
  if (known && isFresh) return known;
  const rendered = await renderAfresh(outline, setting, catalogue, access);
  slides.set(key, rendered);
  return rendered;
}

async function renderAfresh(
  { source, body, setup }: Outline,
  setting: Setting,
  catalogue: Stage['catalogue'],
  access: FileAccess,
): Promise<RenderedSlide> {
  const problems: Problem[] = [];
  const shared: Omit<Stage, 'part' | 'report' | 'lineInFile'> = {
    ...setting,
    catalogue,
    dialect: source.syntax.dialect,
    assets: {},
    files: new FileTracker(access),
    links: [],
    widgets: [],
    tally: { footnotes: 0, maths: false },
  };
  const stageFor = (part: Stage['part'], passage: Passage, reported = problems): Stage => {
    const lineInFile = lineWithin(passage);
    return { ...shared, part, lineInFile, report: reportTo(reported, '', lineInFile) };
  };
  const parseAndRender = (passage: Passage, stage: Stage): Promise<Rendered> =>
    renderTree(parse(passage.text.trim() && passage.text, source.syntax, stage.report), stage);

  const onSlide = stageFor('slide', source.body);
  const adopted = adoptMarpMarkdown(body, source, onSlide.report);
  const slide = await renderTree(adopted.tree, onSlide);
  const reading = await parseAndRender(source.reading, stageFor('reading', source.reading));

  const hidden = { assets: {}, imagesOnly: true, tally: { footnotes: 0, maths: false } };
  const notes: Rendered[] = [];
  for (const passage of source.notes)
    notes.push(await parseAndRender(passage, { ...stageFor('notes', passage), ...hidden }));
  // A comment may hold anything, such as a slide that was set aside, so nothing in it is a problem.
  for (const passage of source.comments) {
    notes.push(
      await renderTree(parseProse(passage.text), { ...stageFor('notes', passage, []), ...hidden, links: [] }),
    );
  }

  const notesHtml = notes.map(({ html }) => html).join('\n');

  const written = adopted.background?.written ?? setup.background;
  const backgroundLine = adopted.background ? onSlide.lineInFile(adopted.background.line) : (setup.line ?? 0);
  const background = written
    ? await resolveBackground(written, backgroundLine, { ...shared, report: reportTo(problems, '') })
    : undefined;
  return {
    content: {
      ...(background && { background }),
      steps: slide.steps,
      html: slide.html,
      reading: reading.html,
      notes: inlineAssets(notesHtml.trim(), hidden.assets, setting.base),
      markdown: [slide.markdown, reading.markdown].filter(Boolean).join('\n\n'),
      text: slide.text,
      widgets: shared.widgets.map(({ words, ...use }) => use),
    },
    assets: shared.assets,
    links: shared.links,
    maths: shared.tally.maths || hidden.tally.maths,
    problems,
    files: shared.files,
    widgets: shared.widgets.map(({ kind }) => [kind, catalogue[kind]]),
    about: setting.about,
  };
}

async function renderTree({ children }: Root, stage: Stage): Promise<Rendered> {
  const definitions = children.filter(({ type }) => type === 'definition' || type === 'footnoteDefinition');
  return render(
    await expand(children, stage, (tag, kind) => placeWidget(tag, kind, stage, definitions)),
    stage,
  );
}
