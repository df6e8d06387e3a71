import type { Bundled } from './bundle-cache.ts';

type Outputs = Bundled['outputs'];

/** What an `import()` brings is a runtime if it is more than this, as the agents' is. */
const RUNTIME_BYTES = 400_000;

/** A script and all that it leads to. `isFollowed` decides for each `import()`. */
function reachedFrom(outputs: Outputs, script: string, isFollowed: (path: string) => boolean): string[] {
  const found = new Set([script]);
  for (const file of found) {
    for (const { path, kind } of outputs[file]?.imports ?? []) {
      if (kind === 'import-statement' || (kind === 'dynamic-import' && isFollowed(path))) found.add(path);
    }
  }
  return [...found];
}

/** These files, and every script, stylesheet and font that they lead to. */
export function filesNeededBy(outputs: Outputs, paths: string[]): string[] {
  const found = new Set(paths);
  for (const file of found) {
    const { imports = [], cssBundle } = outputs[file] ?? {};
    for (const { path } of imports) found.add(path);
    if (cssBundle) found.add(cssBundle);
  }
  // An import can also be an address elsewhere, or a picture that was inlined.
  return [...found].filter((path) => path in outputs);
}

/** The scripts that must load before this one runs. */
export function importsOf(outputs: Outputs, script: string): string[] {
  return reachedFrom(outputs, script, () => false).slice(1);
}

/** A script and all that it may load, now or later, apart from any runtime. */
export function lightScriptsFrom(outputs: Outputs, script: string, files: Map<string, Uint8Array>): string[] {
  const weightOf = (path: string): number =>
    reachedFrom(outputs, path, () => true).reduce((sum, file) => sum + (files.get(file)?.length ?? 0), 0);
  return reachedFrom(outputs, script, (path) => weightOf(path) <= RUNTIME_BYTES);
}
