import { createHash } from 'node:crypto';
import { basename, resolve } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { BROWSERS } from '../../browsers.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { type Bundle, FACES } from '../page/data.ts';
import { textOf } from './bundle-cache.ts';
import { bundle } from './esbuild.ts';
import { fileOfFace, type WidgetFolder } from './folders.ts';
import { importsOf, lightScriptsFrom } from './import-graph.ts';
import { afterApp, uiInParts } from './phone-chunks.ts';

const ASSETS = '_lectern';

const inSite = (path: string): string => resolve(PACKAGE_ROOT, 'src/site', path);

const PAGES = {
  deck: inSite('deck/main.tsx'),
  shell: inSite('shell/main.tsx'),
  missing: inSite('shell/missing.tsx'),
  reading: inSite('reading/main.tsx'),
  home: inSite('home/main.tsx'),
  console: inSite('console/main.tsx'),
  assistant: inSite('assistant/main.tsx'),
  practice: inSite('practice/main.tsx'),
  phone: inSite('phone/main.ts'),
};

export type PageEntry = keyof typeof PAGES;

export const ENTRIES = {
  ...PAGES,
  theme: inSite('theme/index.css'),
  fonts: inSite('theme/fonts.css'),
  diagram: inSite('theme/diagram.css'),
  rightToLeft: inSite('theme/right-to-left.css'),
  slides: inSite('deck/deck.css'),
  transitions: inSite('deck/transitions.css'),
  importedSlides: inSite('theme/imported/deck.css'),
  importedText: inSite('theme/imported/flowing.css'),
  layers: inSite('layers/main.ts'),
  phoneLayers: inSite('phone/Layers.tsx'),
  phonePasscode: inSite('phone/Passcode.tsx'),
  phoneExtras: inSite('phone/extras/main.ts'),
  dev: inSite('dev/client.ts'),
};

/** One run of the bundler, whose entries share their common code. */
export interface Compiled {
  files: Map<string, Uint8Array>;
  bundleOf(entry: string): Bundle;
  cssOf(entry: string): string;
  /** The addresses of all the scripts that an entry may load, now or later, apart from any runtime. */
  lightScriptsOf(entry: string): string[];
}

export interface Scripts {
  /** Phones get a run of their own, so that nothing they fetch is cut to suit another page. */
  phone: Compiled;
  others: Compiled;
  /** Turns slides before anything else has loaded. */
  deckBoot: string;
  /** Begins to join a class before anything else has loaded. */
  headStart: string;
  offlineWorker: string;
  /** Changes when any page's code does. */
  hash: string;
}

const FOR_BROWSERS: BuildOptions = {
  platform: 'browser',
  target: BROWSERS,
  minify: true,
  charset: 'utf8',
};

async function compile(
  dir: string,
  base: string,
  entries: (string | undefined)[],
  plugins: Plugin[] = [],
): Promise<Compiled> {
  const { outputFiles, outputs } = await bundle(dir, {
    ...FOR_BROWSERS,
    entryPoints: [...new Set(entries.filter((entry) => entry !== undefined))],
    splitting: true,
    plugins,
    outdir: ASSETS,
    publicPath: base + ASSETS,
    entryNames: '[name]-[hash]',
    chunkNames: '[hash]',
    assetNames: '[name]-[hash]',
    loader: { '.woff2': 'file', '.svg': 'dataurl', '.png': 'dataurl' },
  });
  const files = new Map(outputFiles.map(({ path, contents }) => [`${ASSETS}/${basename(path)}`, contents]));
  const byEntry = new Map(
    Object.entries(outputs).map(([path, { entryPoint }]) => [
      entryPoint && resolve(PACKAGE_ROOT, entryPoint),
      path,
    ]),
  );
  const outputOf = (entry: string): string => byEntry.get(entry) ?? '';
  const cssFile = (output: string): string | undefined =>
    output.endsWith('.css') ? output : outputs[output]?.cssBundle;

  const cssOf = (entry: string): string =>
    new TextDecoder().decode(files.get(cssFile(outputOf(entry)) ?? '')).trim();
  return {
    files,
    cssOf,
    lightScriptsOf: (entry) => lightScriptsFrom(outputs, outputOf(entry), files).map((path) => base + path),
    bundleOf(entry) {
      const output = outputOf(entry);
      const styles = cssOf(entry) ? base + cssFile(output) : undefined;
      return {
        script: base + output,
        imports: importsOf(outputs, output).map((path) => base + path),
        styles,
      };
    },
  };
}

/** One classic script, which imports nothing. */
async function compileAlone(dir: string, entry: string): Promise<string> {
  return textOf(
    await bundle(dir, {
      ...FOR_BROWSERS,
      format: 'iife',
      entryPoints: [inSite(entry)],
    }),
  ).trim();
}

/** Compiles the pages' scripts and those of the widgets that the course uses. */
export async function compileScripts(dir: string, base: string, widgets: WidgetFolder[]): Promise<Scripts> {
  const { phone: phoneEntry, phoneLayers, phoneExtras, phonePasscode, ...pages } = ENTRIES;
  const faces = widgets.flatMap((folder) => [
    folder.Screen && folder.activity,
    ...FACES.map((face) => fileOfFace(folder, face)),
  ]);
  const laterOnPhones = [
    phoneLayers,
    phoneExtras,
    phonePasscode,
    ...widgets.flatMap((folder) => [fileOfFace(folder, 'Phone'), folder.Annotations]),
  ].filter((file) => file !== undefined);
  const [phone, others, deckBoot, headStart, offlineWorker] = await Promise.all([
    compile(dir, base, [phoneEntry, ...laterOnPhones], [afterApp(laterOnPhones), uiInParts]),
    compile(dir, base, [...Object.values(pages), ...faces]),
    compileAlone(dir, 'deck/boot.ts'),
    compileAlone(dir, 'phone/head-start.ts'),
    compileAlone(dir, 'offline/worker.ts'),
  ]);
  const names = [...phone.files.keys(), ...others.files.keys()].sort().join();
  const hash = createHash('sha256').update(names).digest('base64url').slice(0, 12);
  return { phone, others, deckBoot, headStart, offlineWorker, hash };
}
