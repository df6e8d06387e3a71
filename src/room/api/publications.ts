import type { ResultRow } from '../activity.ts';
import { readRows, writeRow, type Rows } from '../state/storage.ts';
import type { DirectoryEntry, DirectoryHost } from './directory.ts';
import type { CallRoom } from './rpc.ts';
import type { ClassAnnotations, Publication } from './types.ts';

export interface PublishedRow {
  lecture: string;
  publication: Publication;
}

/** What lecturers have published. A reading page shows one class, so each lecture has at most one. */
export class Publications {
  readonly #host: DirectoryHost;
  readonly #entryOf: (id: string) => DirectoryEntry | undefined;
  readonly #byLecture = new Map<string, Publication>();
  readonly #withdrawn: Set<string>;
  /** An ended class's never change, so its room is woken for them once, and not for each reader. */
  readonly #finalAnnotations = new WeakMap<Publication, ClassAnnotations>();

  constructor(host: DirectoryHost, rows: Rows, entryOf: (id: string) => DirectoryEntry | undefined) {
    this.#host = host;
    this.#entryOf = entryOf;
    this.#withdrawn = new Set(readRows<string>(rows, 'withdrawn'));
    for (const { lecture, publication } of readRows<PublishedRow>(rows, 'published')) {
      this.#byLecture.set(lecture, publication);
    }
  }

  has({ id, lecture }: Pick<DirectoryEntry, 'id' | 'lecture'>): boolean {
    return this.#byLecture.get(lecture)?.class === id;
  }

  /** The classes whose results have been taken down or replaced, even if the class has since been deleted. */
  get withdrawn(): string[] {
    return [...this.#withdrawn];
  }

  async publish(
    { id, lecture, startedAt }: DirectoryEntry,
    items: string[],
    withAnnotations: boolean,
  ): Promise<Publication> {
    const { callRoom } = this.#host;
    const results = await callRoom(id, 'publishable', items);
    const last = withAnnotations ? await callRoom(id, 'lastAnnotation') : undefined;
    const publication = { class: id, startedAt, results, annotationsUpTo: last?.order };
    await this.#set(lecture, publication);
    return publication;
  }

  async withdraw(entry: DirectoryEntry): Promise<void> {
    if (this.has(entry)) await this.#set(entry.lecture, undefined);
  }

  /** Call this as a class ends. Nothing can be hidden after that, so its room need not be asked again. */
  async makeFinal({ id, lecture, damage }: DirectoryEntry): Promise<void> {
    const publication = this.#byLecture.get(lecture);
    if (publication?.class !== id || damage) return;
    await this.#set(lecture, await withoutRemovedItems(publication, this.#host.callRoom));
  }

  /** By lecture. A class under way may have hidden some of what it published. */
  async current(): Promise<Map<string, Publication>> {
    const current = new Map(this.#byLecture);
    for (const [lecture, publication] of current) {
      const entry = this.#entryOf(publication.class);
      if (entry && !entry.outcome && !entry.damage) {
        current.set(lecture, await withoutRemovedItems(publication, this.#host.callRoom));
      }
    }
    return current;
  }

  /** What has been erased since is gone, and what has been added since is not published. */
  async annotationsOf(lecture: string): Promise<ClassAnnotations | undefined> {
    const publication = this.#byLecture.get(lecture);
    if (publication?.annotationsUpTo === undefined) return undefined;
    const entry = this.#entryOf(publication.class);
    if (!entry || entry.damage === 'lost') return undefined;
    const isFinal = entry.outcome !== undefined;
    const annotations =
      this.#finalAnnotations.get(publication) ??
      (await this.#host.callRoom(entry.id, 'annotations', publication.annotationsUpTo));
    if (isFinal) this.#finalAnnotations.set(publication, annotations);
    return annotations;
  }

  async #set(lecture: string, publication: Publication | undefined): Promise<void> {
    const before = this.#byLecture.get(lecture)?.class;
    if (before !== undefined && before !== publication?.class) {
      await writeRow(this.#host.store, `withdrawn/${before}`, before);
      this.#withdrawn.add(before);
    }
    await writeRow(this.#host.store, `published/${lecture}`, publication && { lecture, publication });
    if (publication) this.#byLecture.set(lecture, publication);
    else this.#byLecture.delete(lecture);
  }
}

/** Leaves out the posts and words that have been hidden or deleted since they were published. */
async function withoutRemovedItems(publication: Publication, callRoom: CallRoom): Promise<Publication> {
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
