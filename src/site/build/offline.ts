import type { Lecture } from '../../lecture/model.ts';
import { fileOfFace } from './folders.ts';
import { usesIn } from './manifest.ts';
import { ENTRIES } from './entries.ts';
import type { Materials } from './shell.ts';

/** The code that a reading page and its widgets need offline. A runtime is kept only once it has been asked for. */
export function offlineCodeOf({ scripts, used }: Materials, lecture: Lecture): string[] {
  const { bundleOf, lightScriptsOf } = scripts.others;
  const folders = [...new Set(usesIn(lecture).flatMap(({ kind }) => used[kind] ?? []))];
  const entries = folders.flatMap((folder) =>
    [fileOfFace(folder, 'Reader') ?? [], folder.activity ?? []].flat(),
  );
  // What the page itself loads later is for running widgets, or needs a class.
  const { script, imports } = bundleOf(ENTRIES.reading);
  const ofPage = folders.length > 0 ? lightScriptsOf(ENTRIES.reading) : [script, ...imports];
  const files = entries.flatMap((entry) => [...lightScriptsOf(entry), bundleOf(entry).styles ?? []].flat());
  return [...new Set([...ofPage, ...files])];
}
