import type { Problem } from '../../lecture/problem.ts';

export const EVENTS_PATH = '/_dev/events';

/** What the dev server tells each page: the latest build that worked, and what is wrong with the sources. */
export interface BuildStatus {
  version: string;
  problems: Problem[];
}
