import type { Problem } from '../../lecture/problem.ts';
import type { PageData } from '../page/data.ts';

/** Sent to a page when its lecture is edited. A page that takes the edit in cancels it; any other is reloaded. */
export const EDIT_EVENT = 'lectern:edit';

export interface Edit {
  document: Document;
  data: PageData;
}

export const EVENTS_PATH = '/_dev/events';

/** What the dev server tells each page: the latest build that worked, and what is wrong with the sources. */
export interface BuildStatus {
  version: string;
  problems: Problem[];
}
