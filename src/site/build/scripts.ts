/** The scripts, styles and fonts of one site. */
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PACKAGE_ROOT } from '../../package-root.ts';
import type { Bundle } from '../page/data.ts';
import type { Bundled } from './bundle-cache.ts';
import { ASSETS, type BundledScripts, bundleScripts } from './bundle-scripts.ts';
import { ENTRIES, entriesFor } from './entries.ts';
import { isBuiltIn, type WidgetFolder } from './folders.ts';
import { filesNeededBy, importsOf, lightScriptsFrom } from './import-graph.ts';
import { PREBUILT } from './prebuilt.ts';

/** One run of the bundler, whose entries share their common code. */
export interface Compiled {
  files: Map<string, Uint8Array>;
  bundleOf(entry: string): Bundle;
  cssOf(entry: string): string;
  /** The addresses of all the scripts that an entry may load, now or later, apart from any runtime. */
  lightScriptsOf(entry: string): string[];
}

export interface Scripts extends Omit<BundledScripts, 'phone' | 'others'> {
  phone: Compiled;
  others: Compiled;
  /** Changes when any page's code does. */
  hash: string;
}

/** Puts the site's base into the addresses by which scripts and styles name other files. */
function underBase(base: string, path: string, contents: Uint8Array): Uint8Array {
  if (base === '/' || !/\.(js|css)$/.test(path)) return contents;
  const text = new TextDecoder().decode(contents);
  return Buffer.from(text.replaceAll(`"/${ASSETS}/`, () => `"${base}${ASSETS}/`));
}

/** Takes only what `entries` need, since the run may have been for more widgets than the course uses. */
function takeFrom(
  outputs: Bundled['outputs'],
  entries: string[],
  base: string,
  read: (path: string) => Uint8Array,
): Compiled {
  const byEntry = new Map(
    Object.entries(outputs).map(([path, { entryPoint }]) => [
      entryPoint && resolve(PACKAGE_ROOT, entryPoint),
      path,
    ]),
  );
  const outputOf = (entry: string): string => byEntry.get(entry) ?? '';
  const paths = filesNeededBy(outputs, entries.map(outputOf));
  const files = new Map(paths.map((path) => [path, underBase(base, path, read(path))]));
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

/** The pages' scripts and those of the widgets that the course uses. */
export async function compileScripts(dir: string, base: string, widgets: WidgetFolder[]): Promise<Scripts> {
  const own = widgets.every(isBuiltIn) ? undefined : await bundleScripts(dir, widgets);
  const bundled = own?.scripts ?? (JSON.parse(readFileSync(PREBUILT.scripts, 'utf8')) as BundledScripts);
  const read = (path: string): Uint8Array =>
    own?.files.get(path) ?? readFileSync(join(PREBUILT.folder, path));
  const entries = entriesFor(widgets);
  const phone = takeFrom(bundled.phone, [ENTRIES.phone, ...entries.laterOnPhones], base, read);
  const others = takeFrom(bundled.others, entries.others, base, read);
  const names = [base, ...phone.files.keys(), ...others.files.keys()].sort().join();
  return { ...bundled, phone, others, hash: hash('sha256', names, 'base64url').slice(0, 12) };
}
