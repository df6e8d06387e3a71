import { signal, type Signal } from '@preact/signals';
import { applyChange, type AnnotationChange } from 'lectern/layer';
import type { Link, Outcome } from 'lectern/ui';
import type { Stroke } from './stroke.ts';

export type InkChange = AnnotationChange<Stroke>;

interface Kept extends InkChange {
  id: string;
  /** Missing if the page had yet to reach its class. */
  classId?: string;
}

export interface UnsentOptions {
  link: Pick<Link, 'status' | 'classInfo'> | undefined;
  send: (change: InkChange) => Promise<Outcome>;
  storage: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> | undefined;
  storageKey: string;
}

/** These keep every message well under the room's limit. */
const PIECE = { put: 20, remove: 2000 };
const BATCH_LENGTH = 100_000;
const RETRY_MS = 500;

export const newKey = (): string => Math.random().toString(36).slice(2, 12).padEnd(10, '0');

function inPieces({ put, remove, ...where }: InkChange): InkChange[] {
  const pieces: InkChange[] = [];
  for (let at = 0; at < remove.length; at += PIECE.remove) {
    pieces.push({ ...where, put: [], remove: remove.slice(at, at + PIECE.remove) });
  }
  for (let at = 0; at < put.length; at += PIECE.put) {
    pieces.push({ ...where, put: put.slice(at, at + PIECE.put), remove: [] });
  }
  return pieces;
}

/** As many of the first changes as are about one slide and fit in a message, and one change that does the same. */
function firstBatch(first: Kept, changes: Kept[]): { ids: Set<string>; merged: InkChange } {
  const { slide, revision } = first;
  const merged: InkChange = { slide, revision, put: [], remove: [] };
  const ids = new Set<string>();
  let length = 0;
  for (const change of changes) {
    length += JSON.stringify(change).length;
    const fits = change.slide === slide && change.revision === revision && length <= BATCH_LENGTH;
    if (change !== first && !fits) break;
    ids.add(change.id);
    merged.put = applyChange(merged.put, change);
    merged.remove.push(...change.remove);
  }
  return { ids, merged };
}

/**
 * Changes that the room has not stored, oldest first. They are kept in the browser's storage, so that neither a
 * lost connection nor a reload loses them. Sending one twice does no harm. With no room, they are all the ink there is.
 */
export class Unsent {
  /** Why the room turned the latest change down, if it did. */
  readonly refusal: Signal<string | undefined> = signal(undefined);
  readonly #options: UnsentOptions;
  readonly #kept: Signal<Kept[]>;
  #isSending = false;

  constructor(options: UnsentOptions) {
    this.#options = options;
    this.#kept = signal(this.#read());
  }

  get changes(): Kept[] {
    const current = this.#classId;
    return this.#kept.value.filter(({ classId = current }) => classId === current);
  }

  add(change: InkChange): void {
    const added = inPieces(change).map((piece) => ({ ...piece, id: newKey(), classId: this.#classId }));
    this.#update((kept) => [...kept, ...added]);
    void this.send();
  }

  /** Call this whenever the link comes online. */
  async send(): Promise<void> {
    const { link, send } = this.#options;
    if (this.#isSending) return;
    this.#isSending = true;
    for (let [first] = this.changes; first && link?.status.peek() === 'online'; [first] = this.changes) {
      const { ids, merged } = firstBatch(first, this.changes);
      const outcome = await send(merged);
      // A page that is only out of date sends them again once it has reloaded.
      if (link.status.peek() === 'closed') break;
      if (!outcome.ok && outcome.reason === 'too-fast') {
        await new Promise((waited) => setTimeout(waited, RETRY_MS));
        continue;
      }
      this.refusal.value = outcome.ok ? undefined : outcome.message;
      const current = this.#classId;
      // What was left over from an earlier class can never be sent, so it goes too.
      this.#update((kept) => kept.filter(({ id, classId = current }) => classId === current && !ids.has(id)));
    }
    this.#isSending = false;
  }

  /** What is drawn between classes belongs to none of them. */
  get #classId(): string | undefined {
    const { classInfo, status } = this.#options.link ?? {};
    return classInfo?.value?.id ?? (status?.value === 'closed' ? 'none' : undefined);
  }

  #read(): Kept[] {
    try {
      return JSON.parse(this.#options.storage?.getItem(this.#options.storageKey) ?? '[]') as Kept[];
    } catch {
      return [];
    }
  }

  /** A deck and a console may share the storage, so it is read afresh for each change. */
  #update(change: (kept: Kept[]) => Kept[]): void {
    const { storage, storageKey } = this.#options;
    this.#kept.value = change(this.#kept.peek());
    const stored = change(this.#read());
    try {
      if (stored.length > 0) storage?.setItem(storageKey, JSON.stringify(stored));
      else storage?.removeItem(storageKey);
    } catch {
      // Storage is full. They still last as long as the page.
    }
  }
}
