import { basename } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { BROWSERS } from '../../browsers.ts';
import { type Bundled, textOf } from './bundle-cache.ts';
import { ENTRIES, entriesFor, inSite } from './entries.ts';
import { bundle } from './esbuild.ts';
import type { WidgetFolder } from './folders.ts';
import { withEagerApp, withoutSocketLogs } from './phone-app.ts';
import { sharedChunk } from './shared-chunk.ts';
import { uiInParts } from './ui-in-parts.ts';

export const ASSETS = '_lectern';

/** The pages' code for a site at the root of its host, as the bundler gives it. */
export interface BundledScripts {
  /** Phones get a run of their own, so that nothing they fetch is cut to suit another page. */
  phone: Bundled['outputs'];
  others: Bundled['outputs'];
  /** Scales and fits the first slide. */
  firstPaint: string;
  /** Turns slides before anything else has loaded. */
  deckBoot: string;
  /** Begins to join a class before anything else has loaded. */
  headStart: string;
  offlineWorker: string;
}

const FOR_BROWSERS: BuildOptions = {
  platform: 'browser',
  target: BROWSERS,
  minify: true,
  charset: 'utf8',
};

function bundleTogether(dir: string, entryPoints: string[], plugins: Plugin[]): Promise<Bundled> {
  return bundle(dir, {
    ...FOR_BROWSERS,
    entryPoints,
    splitting: true,
    plugins,
    outdir: ASSETS,
    publicPath: `/${ASSETS}`,
    entryNames: '[name]-[hash]',
    chunkNames: '[hash]',
    assetNames: '[hash]',
    loader: { '.woff2': 'file', '.svg': 'dataurl', '.png': 'dataurl' },
  });
}

/** One classic script, which imports nothing. */
function bundleAlone(dir: string, entry: string): Promise<Bundled> {
  return bundle(dir, { ...FOR_BROWSERS, format: 'iife', entryPoints: [inSite(entry)] });
}

export async function bundleScripts(
  dir: string,
  widgets: WidgetFolder[],
): Promise<{ scripts: BundledScripts; files: Map<string, Uint8Array>; inputs: string[] }> {
  const entries = entriesFor(widgets);
  const drawing = entries.others.filter((entry) => !widgets.some(({ activity }) => activity === entry));
  const runs = await Promise.all([
    bundleTogether(
      dir,
      [ENTRIES.phone, ...entries.laterOnPhones],
      [sharedChunk(inSite('phone/app.tsx'), entries.laterOnPhones), uiInParts, withoutSocketLogs],
    ),
    bundleTogether(dir, entries.others, [sharedChunk(inSite('page/common.ts'), drawing), uiInParts]),
    bundleAlone(dir, 'deck/first-paint.ts'),
    bundleAlone(dir, 'deck/boot.ts'),
    bundleAlone(dir, 'phone/head-start.ts'),
    bundleAlone(dir, 'offline/worker.ts'),
  ]);
  const [phone, others, firstPaint, deckBoot, headStart, offlineWorker] = runs;
  const outputFiles = [...withEagerApp(phone), ...others.outputFiles];
  return {
    scripts: {
      phone: phone.outputs,
      others: others.outputs,
      firstPaint: textOf(firstPaint).trim(),
      deckBoot: textOf(deckBoot).trim(),
      headStart: textOf(headStart).trim(),
      offlineWorker: textOf(offlineWorker).trim(),
    },
    files: new Map(outputFiles.map(({ path, contents }) => [`${ASSETS}/${basename(path)}`, contents])),
    inputs: runs.flatMap(({ inputs }) => inputs),
  };
}
