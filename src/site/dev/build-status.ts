import type { Problem } from '../../lecture/problem.ts';

/** A deck adds `?deck=` and its lecture's id, and is then sent its own HTML with each build. */
export const EVENTS_PATH = '/_dev/events';

/** A page's HTML in parts. A number stands for the part at that index in the last patch, which is not sent again. */
export type Patch = (string | number)[];

/** What the dev server tells each page: the latest build that worked, and what is wrong with the sources. */
export interface BuildStatus {
  version: string;
  problems: Problem[];
  patch?: Patch;
}

/** A page is cut where each slide starts, so most of its parts outlast an edit. */
const CUT = '<section ';

export const partsOf = (html: string): string[] => html.split(CUT);
export const htmlOf = (parts: string[]): string => parts.join(CUT);

export function makePatch(before: string[], after: string[]): Patch {
  return after.map((part, index) => (part === before[index] ? index : part));
}

export function applyPatch(before: string[], patch: Patch): string[] {
  return patch.map((part) => (typeof part === 'number' ? (before[part] ?? '') : part));
}
