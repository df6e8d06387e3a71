import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { Root } from 'mdast';
import type { FileAccess } from './file-access.ts';
import { FileTracker } from './files.ts';
import { convertMarpMarkdown } from './formats/marp-markdown.ts';
import type { Slide } from './model.ts';
import type { Outline } from './outline.ts';
import { createReporter, type Problem } from './problem.ts';
import { resolveBackground } from './render/background.ts';
import { expand } from './render/components.ts';
import { inlineAssets } from './render/media.ts';
import { render, type Rendered } from './render/render.ts';
import type { SiteLink, RenderContext } from './render/context.ts';
import { placeWidget } from './render/widgets.ts';
import { parse, parseProse } from './source/parse.ts';
import { lineWithin, type Passage } from './source/passage.ts';
import type { AnyWidget } from './widget.ts';

/** Where a slide stands. With its text, and the files and widgets it uses, this decides how it renders. */
export type SlideContext = Pick<RenderContext, 'dir' | 'base' | 'folder' | 'metadata'>;

/** Lines here count from the slide's own. */
export interface RenderedSlide {
  content: Omit<Slide, 'id' | 'title' | 'line' | 'layout'>;
  assets: RenderContext['assets'];
  links: SiteLink[];
  maths: boolean;
  problems: Problem[];
  files: FileTracker;
  widgets: [kind: string, widget: AnyWidget | undefined][];
  /** What its widgets were told. */
  metadata: SlideContext['metadata'];
}

const slides = new LRUCache<string, RenderedSlide>({ max: 5000 });

export async function renderSlide(
  outline: Outline,
  slideContext: SlideContext,
  catalogue: RenderContext['catalogue'],
  access: FileAccess,
): Promise<RenderedSlide> {
  const { metadata, ...place } = slideContext;
  // Only widgets read the rest of `metadata`, so a new title for the lecture leaves most slides as they were.
  const key = outline.key + JSON.stringify([place, metadata.slide, metadata.lecture.id]);
  const known = slides.get(key);
  // A widget that failed is not among those recorded, so a slide with an error is always done again.
  const isFresh =
    known?.problems.every(({ severity }) => severity !== 'error') &&
    (known.widgets.length === 0 || isDeepStrictEqual(known.metadata, metadata)) &&
    known.files.isCurrent(access) &&
    known.widgets.every(([kind, widget]) => catalogue[kind] === widget);
  if (known && isFresh) return known;
  const rendered = await renderAfresh(outline, slideContext, catalogue, access);
  slides.set(key, rendered);
  return rendered;
}

async function renderAfresh(
  { source, body, settings }: Outline,
  slideContext: SlideContext,
  catalogue: RenderContext['catalogue'],
  access: FileAccess,
): Promise<RenderedSlide> {
  const problems: Problem[] = [];
  const shared: Omit<RenderContext, 'area' | 'reporter' | 'lineInFile'> = {
    ...slideContext,
    catalogue,
    dialect: source.syntax.dialect,
    assets: {},
    files: new FileTracker(access),
    links: [],
    widgets: [],
    totals: { footnotes: 0, maths: false },
  };
  const contextFor = (area: RenderContext['area'], passage: Passage, reported = problems): RenderContext => {
    const lineInFile = lineWithin(passage);
    return { ...shared, area, lineInFile, reporter: createReporter(reported, '', lineInFile) };
  };
  const parseAndRender = (passage: Passage, context: RenderContext): Promise<Rendered> =>
    renderTree(parse(passage.text.trim() && passage.text, source.syntax, context.reporter), context);

  const onSlide = contextFor('slide', source.body);
  const adopted = convertMarpMarkdown(body, source, onSlide.reporter);
  const slide = await renderTree(adopted.tree, onSlide);
  const reading = await parseAndRender(source.reading, contextFor('reading', source.reading));

  const hidden = { assets: {}, imagesOnly: true, totals: { footnotes: 0, maths: false } };
  const notes: Rendered[] = [];
  for (const passage of source.notes)
    notes.push(await parseAndRender(passage, { ...contextFor('notes', passage), ...hidden }));
  // A comment may hold anything, such as a slide that was set aside, so nothing in it is a problem.
  for (const passage of source.comments) {
    notes.push(
      await renderTree(parseProse(passage.text), {
        ...contextFor('notes', passage, []),
        ...hidden,
        links: [],
      }),
    );
  }

  const notesHtml = notes.map(({ html }) => html).join('\n');

  const written = adopted.background?.written ?? settings.background;
  const backgroundLine = adopted.background
    ? onSlide.lineInFile(adopted.background.line)
    : (settings.line ?? 0);
  const background = written
    ? await resolveBackground(written, backgroundLine, { ...shared, reporter: createReporter(problems, '') })
    : undefined;
  return {
    content: {
      ...(background && { background }),
      steps: slide.steps,
      html: slide.html,
      reading: reading.html,
      notes: inlineAssets(notesHtml.trim(), hidden.assets, slideContext.base),
      markdown: [slide.markdown, reading.markdown].filter(Boolean).join('\n\n'),
      text: slide.text,
      widgets: shared.widgets.map(({ markdown, ...use }) => use),
    },
    assets: shared.assets,
    links: shared.links,
    maths: shared.totals.maths || hidden.totals.maths,
    problems,
    files: shared.files,
    widgets: shared.widgets.map(({ kind }) => [kind, catalogue[kind]]),
    metadata: slideContext.metadata,
  };
}

async function renderTree({ children }: Root, context: RenderContext): Promise<Rendered> {
  const definitions = children.filter(({ type }) => type === 'definition' || type === 'footnoteDefinition');
  return render(
    await expand(children, context, (tag, kind) => placeWidget(tag, kind, context, definitions)),
    context,
  );
}
