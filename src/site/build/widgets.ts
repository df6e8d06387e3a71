import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod/mini';
import type { Link } from '../../client/link.ts';
import type { Lecture } from '../../lecture/model.ts';
import { isWithin, realPathOf } from '../../lecture/file-access.ts';
import { CourseError } from '../../lecture/problem.ts';
import type { WidgetCatalogue } from '../../lecture/widget.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import type { AnyActivity } from '../../room/activity.ts';
import type { Bundled } from './bundle-cache.ts';
import type * as drawing from './draw.tsx';
import { bundle, importTable, withoutLazyImports } from './esbuild.ts';
import { fileOfFace, findWidgets, isBuiltIn, mapFolders, type WidgetFolder } from './folders.ts';
import { usesIn } from './manifest.ts';
import { PREBUILT } from './prebuilt.ts';

/** The widgets that a course may use, loaded into this process. */
export interface Widgets {
  folders: Record<string, WidgetFolder>;
  catalogue: WidgetCatalogue;
  activities: Record<string, AnyActivity>;
  screens: Record<string, drawing.Drawable>;
  readers: Record<string, drawing.Drawable>;
  /** From the same bundle as the components, since hooks need the one copy of Preact. */
  drawing: typeof drawing;
  sources: string[];
}

function entryFor(folders: Record<string, WidgetFolder>): string {
  const lines = [`export * as drawing from './src/site/build/draw.tsx';`];
  const tables = {
    catalogue: mapFolders(folders, (folder) => folder.widget),
    activities: mapFolders(folders, (folder) => folder.activity),
    screens: mapFolders(folders, (folder) => folder.Screen),
    readers: mapFolders(folders, (folder) => fileOfFace(folder, 'Reader')),
  };
  const exports = Object.entries(tables).map(
    ([name, files]) => `export const ${name} = ${importTable(lines, files)};`,
  );
  return [...lines, ...exports].join('\n');
}

function bundleForNode(dir: string, contents: string): Promise<Bundled> {
  return bundle(dir, {
    stdin: { contents, resolveDir: PACKAGE_ROOT },
    platform: 'browser',
    loader: { '.css': 'empty', '.svg': 'dataurl', '.png': 'dataurl' },
    minifyWhitespace: true,
    plugins: [withoutLazyImports],
  });
}

/** One module with all that a build needs of these widgets. */
export function bundleWidgets(dir: string, folders: Record<string, WidgetFolder>): Promise<Bundled> {
  return bundleForNode(dir, entryFor(folders));
}

/** Runs a bundle in this process. */
async function run<Exports>({ outputFiles }: Bundled): Promise<Exports> {
  const code = Buffer.from(outputFiles[0]?.contents ?? []).toString('base64');
  return (await import(`data:text/javascript;base64,${code}`).catch((error: Error) => {
    const cause = `A widget threw an error as it was loaded: ${error.message}`;
    const remedy =
      'Widgets are drawn once in Node, so use `window` and `document` only inside effects and handlers.';
    throw new CourseError([{ severity: 'error', file: 'demos', line: 1, cause, remedy }]);
  })) as Exports;
}

/** By widget kind, what a simulated student does while it is on show. Each returns the way to stop. */
export type Rehearsals = Record<string, (link: Link) => () => void>;

export async function loadRehearsals(courseDir: string): Promise<Rehearsals> {
  const dir = resolve(courseDir);
  const lines: string[] = [];
  const table = importTable(
    lines,
    mapFolders(findWidgets(dir), (folder) => folder.rehearsal),
  );
  const bundled = await bundleForNode(dir, [...lines, `export default ${table};`].join('\n'));
  return (await run<{ default: Rehearsals }>(bundled)).default;
}

export async function loadWidgets(courseDir: string): Promise<Widgets> {
  const dir = resolve(courseDir);
  const folders = findWidgets(dir);
  const own = Object.values(folders).every(isBuiltIn) ? undefined : await bundleWidgets(dir, folders);
  const loading = own ? run(own) : import(pathToFileURL(PREBUILT.widgets).href);
  const loaded = (await loading) as Omit<Widgets, 'folders' | 'sources'>;

  const catalogue = mapFolders(folders, (folder, kind) => ({
    ...(loaded.catalogue[kind] ?? { props: loaded.activities[kind]?.settings ?? z.looseObject({}) }),
    isBuiltIn: isBuiltIn(folder),
  }));
  const demos = realPathOf(join(dir, 'demos'));
  const sources = own?.inputs.filter((file) => demos && isWithin(demos, file)) ?? [];
  return { ...loaded, catalogue, folders, sources };
}

/** The kinds that need compiling: those in a lecture or page, in every class, or that a console can start. */
export function usedWidgets(entries: Lecture[], { folders, catalogue }: Widgets): Widgets['folders'] {
  const written = new Set(entries.flatMap(usesIn).map(({ kind }) => kind));
  const launched = new Set(Object.values(catalogue).flatMap(({ launches = [] }) => launches));
  const used = Object.entries(folders).filter(
    ([kind, folder]) =>
      written.has(kind) || catalogue[kind]?.tab || folder.Layer || folder.Compose || launched.has(kind),
  );
  return Object.fromEntries(used);
}
