import type { Enrolled } from '../api/types.ts';
import { pieceEdits, piecesIn, readPieces } from './pieces.ts';
import type { Rows, WriteBuffer } from './storage.ts';

export interface PassHolder extends Enrolled {
  pass: string;
}

/** A class's own copy of the roster. It stops changing when the class ends, and so says who was absent. */
export class ClassRoster {
  readonly #writes: WriteBuffer;
  #rows: Rows;
  #byPass = new Map<string, PassHolder>();

  constructor(rows: Rows, writes: WriteBuffer) {
    this.#writes = writes;
    this.#rows = piecesIn(rows, 'roster');
    this.#index(readPieces(rows, 'roster') ?? []);
  }

  get size(): number {
    return this.#byPass.size;
  }

  get students(): Enrolled[] {
    return Array.from(this.#byPass.values(), ({ id, name }) => ({ id, name }));
  }

  holderOf(pass = ''): Enrolled | undefined {
    const holder = this.#byPass.get(pass);
    return holder && { id: holder.id, name: holder.name };
  }

  /** Returns the ids of those whose pass no longer works. */
  replace(holders: PassHolder[]): string[] {
    if (holders.length === 0 && this.size === 0) return [];
    const before = [...this.#byPass.values()];
    this.#rows = this.#writes.apply(this.#rows, pieceEdits(this.#rows, 'roster', holders));
    this.#index(holders);
    return before.filter(({ id, pass }) => this.holderOf(pass)?.id !== id).map(({ id }) => id);
  }

  #index(holders: PassHolder[]): void {
    this.#byPass = new Map(holders.map((holder) => [holder.pass, holder]));
  }
}
