import type { ZodMiniType } from 'zod/mini';
import { LIMITS } from '../limits.ts';

/** Raise this when a stored row changes shape, and add a step to migrate.ts. */
export const STORAGE_VERSION = 2;

/** JSON text by key. */
export type Rows = ReadonlyMap<string, string>;

/** Rows to write by key, as values. `undefined` deletes one. */
export type RowEdits = Map<string, unknown>;

export interface Store {
  read(): Promise<Rows>;
  /** Stores all of the rows or none. `undefined` deletes one. A store in memory need not return a promise. */
  write(rows: ReadonlyMap<string, string | undefined>): Promise<void> | undefined;
  erase(): Promise<void>;
}

/** Collects changed rows, so that many changes are one write and a row changed twice is written once. */
export class WriteBuffer {
  readonly #changed = new Map<string, unknown>();

  get clean(): boolean {
    return this.#changed.size === 0;
  }

  put(key: string, value: unknown): void {
    this.#changed.set(key, value);
  }

  delete(key: string): void {
    this.#changed.set(key, undefined);
  }

  /** Queues edits, and returns `rows` as they will be once those are written. */
  apply(rows: Rows, edits: RowEdits): Rows {
    if (edits.size === 0) return rows;
    const edited = new Map(rows);
    for (const [key, value] of edits) {
      this.put(key, value);
      if (value === undefined) edited.delete(key);
      else edited.set(key, JSON.stringify(value));
    }
    return edited;
  }

  take(): Map<string, string | undefined> {
    const rows = new Map<string, string | undefined>();
    for (const [key, value] of this.#changed) rows.set(key, JSON.stringify(value));
    this.#changed.clear();
    return rows;
  }
}

/** Throws now for a value that storage would reject later, when it would take its whole group with it. */
export function storable<Value>(schema: ZodMiniType<Value> | undefined, given: Value): Value {
  const value = schema ? schema.parse(given) : given;
  if (JSON.stringify([value]).length > LIMITS.valueLength) {
    throw new Error(`An activity may not store a value of over ${LIMITS.valueLength} characters.`);
  }
  return value;
}

export function readRow<Row>(rows: Rows, key: string): Row | undefined {
  const text = rows.get(key);
  return text === undefined ? undefined : (JSON.parse(text) as Row);
}

export function readRows<Row>(rows: Rows, kind: string): Row[] {
  const found: Row[] = [];
  for (const [key, text] of rows) if (key.startsWith(`${kind}/`)) found.push(JSON.parse(text) as Row);
  return found;
}

/** Writes one row at once, or deletes it if it is `undefined`. */
export async function writeRow(store: Store, key: string, row: unknown): Promise<void> {
  await store.write(new Map([[key, JSON.stringify(row)]]));
}

export function checkVersion(version: number): void {
  if (version > STORAGE_VERSION) {
    throw new Error('This data was stored by a newer Lectern.\nUpdate Lectern to open it.');
  }
}

export function memoryStore(rows = new Map<string, string>()): Store {
  return {
    read: () => Promise.resolve(new Map(rows)),
    write(changes) {
      for (const [key, text] of changes) {
        if (text === undefined) rows.delete(key);
        else rows.set(key, text);
      }
      return undefined;
    },
    erase: () => Promise.resolve(rows.clear()),
  };
}
