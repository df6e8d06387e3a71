/** A rendered slide as plain data, for the next command. That command still checks it, as it would one in memory. */
import type { FileAccess } from './file-access.ts';
import { FileTracker } from './files.ts';
import type { SlideMaths } from './render/maths.ts';
import { recall, save } from './saved-work.ts';
import type { MathsSoFar, RenderedSlide } from './slide.ts';
import type { WidgetCatalogue } from './widget.ts';

interface SavedSlide extends Omit<RenderedSlide, 'files' | 'widgets' | 'maths'> {
  maths: Omit<SlideMaths, keyof MathsSoFar>;
  equationsAfter: number;
}

/** Passes over a slide that uses a file or defines a macro. */
export function saveSlide(key: string, { files, widgets, maths, ...rest }: RenderedSlide): void {
  const { state, numbers, ...ownMaths } = maths;
  const usesFiles = !files.isEmpty || Object.keys(rest.assets).length > 0;
  if (usesFiles || state.key !== rest.mathsBefore.key) return;
  save(key, { ...rest, maths: ownMaths, equationsAfter: state.equations } satisfies SavedSlide);
}

export function recallSlide(
  key: string,
  catalogue: WidgetCatalogue,
  access: FileAccess,
  { state, numbers }: MathsSoFar,
): RenderedSlide | undefined {
  const saved = recall<SavedSlide>(key);
  // A course's own widget may have been edited since, and may read the clock.
  if (!saved?.content.widgets.every(({ kind }) => catalogue[kind]?.isBuiltIn)) return undefined;
  const { equationsAfter, ...rest } = saved;
  return {
    ...rest,
    maths: { ...saved.maths, state: { ...state, equations: equationsAfter }, numbers },
    files: new FileTracker(access),
    widgets: saved.content.widgets.map(({ kind }) => [kind, catalogue[kind]]),
  };
}
