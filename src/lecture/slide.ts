import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { Root } from 'mdast';
import type { FileAccess } from './file-access.ts';
import { FileTracker } from './files.ts';
import type { MathsState } from './maths/typeset.ts';
import type { Slide } from './model.ts';
import type { Outline } from './outline.ts';
import { createReporter, type Problem } from './problem.ts';
import { resolveBackground } from './render/background.ts';
import { expand } from './render/components.ts';
import type { SlideMaths } from './render/maths.ts';
import { inlineAssets } from './render/media.ts';
import { NOTHING, render, type Rendered } from './render/render.ts';
import type { SiteLink, RenderContext } from './render/context.ts';
import { placeWidget } from './render/widgets.ts';
import { recallSlide, saveSlide } from './saved-slide.ts';
import { isDefinition, nodesIn } from './source/nodes.ts';
import { parseProse } from './source/parse.ts';
import { sourceLine, type Passage } from './source/passage.ts';
import type { AnyWidget } from './widget.ts';

/** Where a slide stands. With its text, and the files and widgets it uses, this decides how it renders. */
export type SlideContext = Pick<RenderContext, 'dir' | 'base' | 'folder' | 'metadata'>;

/** What a slide's maths takes from the rest of its lecture. */
export interface MathsSoFar extends Pick<SlideMaths, 'state' | 'numbers'> {
  /** Set for a slide's second rendering, which is cached beside its first since every build needs both. */
  isAgain?: true;
}

/** Lines here count from the slide's own. */
export interface RenderedSlide {
  content: Omit<Slide, 'id' | 'title' | 'line' | 'layout'>;
  assets: RenderContext['assets'];
  links: SiteLink[];
  classes: RenderContext['classes'];
  maths: SlideMaths;
  /** What its maths started from. */
  mathsBefore: Pick<MathsState, 'key' | 'equations'>;
  problems: Problem[];
  files: FileTracker;
  widgets: [kind: string, widget: AnyWidget | undefined][];
  /** What its widgets were told. */
  metadata: SlideContext['metadata'];
}

/** What all the passages of a slide are rendered with. */
type SharedContext = Omit<RenderContext, 'area' | 'reporter' | 'lineInSlide'>;

const cache = new LRUCache<string, RenderedSlide>({ max: 5000 });

export async function renderSlide(
  outline: Outline,
  slideContext: SlideContext,
  catalogue: RenderContext['catalogue'],
  access: FileAccess,
  maths: MathsSoFar,
): Promise<RenderedSlide> {
  const { metadata, ...location } = slideContext;
  // Only widgets read the rest of `metadata`, so a new title for the lecture leaves most slides as they were.
  const key = outline.key + JSON.stringify([location, metadata.slide, metadata.lecture.id, maths.isAgain]);
  const known = cache.get(key) ?? recallSlide(key, catalogue, access, maths);
  // A widget that failed is not among those recorded, so a slide with an error is always done again.
  const isFresh =
    known?.problems.every(({ severity }) => severity !== 'error') &&
    (known.widgets.length === 0 || isDeepStrictEqual(known.metadata, metadata)) &&
    hasSameMaths(known, maths) &&
    known.files.isCurrent(access) &&
    known.widgets.every(([kind, widget]) => catalogue[kind] === widget);
  const rendered =
    known && isFresh ? known : await renderAfresh(outline, slideContext, catalogue, access, maths);
  cache.set(key, rendered);
  if (rendered !== known) saveSlide(key, rendered);
  return rendered;
}

function hasSameMaths({ maths, mathsBefore }: RenderedSlide, { state, numbers }: MathsSoFar): boolean {
  if (maths.formulas.length === 0) return true;
  return (
    mathsBefore.key === state.key &&
    mathsBefore.equations === state.equations &&
    [...maths.cited].every(([label, number]) => numbers.get(label) === number)
  );
}

async function renderAfresh(
  outline: Outline,
  slideContext: SlideContext,
  catalogue: RenderContext['catalogue'],
  access: FileAccess,
  maths: MathsSoFar,
): Promise<RenderedSlide> {
  const problems: Problem[] = [];
  const shared: SharedContext = {
    ...slideContext,
    catalogue,
    format: outline.syntax.format,
    settings: outline.settings,
    keepsDepths: outline.syntax.hasStyles === true || !outline.syntax.format.isOwn,
    hasProjectPaths: outline.syntax.format.hasProjectPaths,
    classes: new Map(),
    assets: {},
    files: new FileTracker(access),
    links: [],
    widgets: [],
    declared: outline.syntax.declared,
    fragmentTags: [],
    fragments: [],
    totals: { footnotes: 0 },
    maths: { ...maths, cited: new Map(), labels: [], formulas: [] },
  };
  const slide = await renderPassage(
    outline.body,
    shared.format.name === 'page' ? 'page' : 'slide',
    shared,
    problems,
  );
  const reading = await renderPassage(outline.reading, 'reading', shared, problems);
  const notes = await renderNotes(outline, shared, problems);
  const background = await resolveBackground(outline.settings, {
    ...shared,
    reporter: createReporter(problems, ''),
  });
  return {
    content: {
      ...(background && { background }),
      steps: slide.steps,
      html: slide.html,
      reading: reading.html,
      notes,
      markdown: [slide.markdown, reading.markdown].filter(Boolean).join('\n\n'),
      text: slide.text,
      widgets: shared.widgets,
      fragments: shared.fragments,
    },
    assets: shared.assets,
    links: shared.links,
    classes: shared.classes,
    maths: shared.maths,
    mathsBefore: { key: maths.state.key, equations: maths.state.equations },
    problems,
    files: shared.files,
    widgets: shared.widgets.map(({ kind }) => [kind, catalogue[kind]]),
    metadata: slideContext.metadata,
  };
}

async function renderPassage(
  passage: (Passage & { tree: Root }) | undefined,
  area: RenderContext['area'],
  shared: SharedContext,
  problems: Problem[],
): Promise<Rendered> {
  if (!passage) return NOTHING;
  const lineInSlide = (line: number): number => sourceLine(passage, line);
  const context = { ...shared, area, lineInSlide, reporter: createReporter(problems, '', lineInSlide) };
  const definitions = nodesIn(passage.tree).filter(isDefinition);
  const expanded = await expand(passage.tree.children, context, (tag, kind) =>
    placeWidget(tag, kind, context, definitions),
  );
  return render(expanded, context);
}

/** Notes have assets of their own, which are embedded in them and never published. */
async function renderNotes(
  { notes, comments }: Outline,
  shared: SharedContext,
  problems: Problem[],
): Promise<string> {
  // Nothing public may depend on a note, so its macros and labels end with it.
  const maths = { ...shared.maths, labels: [] };
  const context = { ...shared, assets: {}, imagesOnly: true, totals: { footnotes: 0 }, maths };
  const rendered: Rendered[] = [];
  for (const note of notes) rendered.push(await renderPassage(note, 'notes', context, problems));
  // A comment may hold anything, such as a slide that was set aside, so its problems and links are dropped.
  for (const comment of comments) {
    const passage = { ...comment, tree: parseProse(comment.text) };
    rendered.push(await renderPassage(passage, 'notes', { ...context, links: [] }, []));
  }
  const html = rendered.map((each) => each.html).join('\n');
  return inlineAssets(html.trim(), context.assets, shared.base);
}
