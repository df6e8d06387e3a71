import type { ResultRow } from '../activity.ts';
import { readRows, writeRow, type Rows, type Store } from '../state/storage.ts';
import type { CallRoom } from './rpc.ts';
import type { ClassAnnotations, Publication } from './types.ts';

export interface PublishedRow {
  lecture: string;
  publication: Publication;
}

/** What lecturers have published. A reading page shows one class, so each lecture has at most one. */
export class Publications {
  readonly byLecture = new Map<string, Publication>();
  readonly #store: Store;
  /** An ended class's never change, so its room is woken for them once, and not for each reader. */
  readonly #finalAnnotations = new WeakMap<Publication, ClassAnnotations>();

  constructor(store: Store, rows: Rows) {
    this.#store = store;
    for (const { lecture, publication } of readRows<PublishedRow>(rows, 'published')) {
      this.byLecture.set(lecture, publication);
    }
  }

  async set(lecture: string, publication: Publication | undefined): Promise<void> {
    await writeRow(this.#store, `published/${lecture}`, publication && { lecture, publication });
    if (publication) this.byLecture.set(lecture, publication);
    else this.byLecture.delete(lecture);
  }

  /** What has been erased since is gone, and what has been added since is not published. */
  async annotationsOf(
    publication: Publication,
    hasEnded: boolean,
    callRoom: CallRoom,
  ): Promise<ClassAnnotations | undefined> {
    const { class: id, annotationsUpTo } = publication;
    if (annotationsUpTo === undefined) return undefined;
    const found =
      this.#finalAnnotations.get(publication) ?? (await callRoom(id, 'annotations', annotationsUpTo));
    if (hasEnded) this.#finalAnnotations.set(publication, found);
    return found;
  }
}

/** Leaves out the posts and words that have been hidden or deleted since they were published. */
export async function withoutRemovedItems(
  publication: Publication,
  callRoom: CallRoom,
): Promise<Publication> {
  const ids = publication.results.flatMap(({ rows }) => rows.flatMap(({ items = [] }) => items));
  if (ids.length === 0) return publication;
  const onShow = new Set(await callRoom(publication.class, 'itemsOnShow', ids));

  function whatIsLeft(row: ResultRow): ResultRow[] {
    if (!row.items) return [row];
    const items = row.items.filter((id) => onShow.has(id));
    // A row with several items, such as a word that several gave, counts each of them.
    return items.length > 0 ? [{ ...row, items, count: row.count - (row.items.length - items.length) }] : [];
  }
  const results = publication.results.map((result) => ({ ...result, rows: result.rows.flatMap(whatIsLeft) }));
  return { ...publication, results: results.filter(({ rows }) => rows.length > 0) };
}
