import { TIMES } from '../limits.ts';
import { readRows, writeRow, type Rows, type Store } from '../state/storage.ts';
import { newPairingCode, tidyCode } from './codes.ts';
import type { SigningKeys } from './keys.ts';
import type { Pairing } from './types.ts';

interface PairingRow extends Pairing {
  /** A pairing is worth nothing once the key that made it has changed. */
  madeWith: string;
}

/** One-time codes that a phone trades for the presenter's key. */
export class Pairings {
  readonly #store: Store;
  readonly #keyMark: string;
  #rows: PairingRow[];

  constructor(store: Store, keys: SigningKeys, rows: Rows) {
    this.#store = store;
    this.#keyMark = keys.screenToken('').slice(0, 8);
    this.#rows = readRows<PairingRow>(rows, 'pairing');
  }

  async offer(): Promise<Pairing> {
    for (const old of this.#rows) if (old.expiresAt <= Date.now()) await this.#drop(old);
    const pairing = { code: newPairingCode(), expiresAt: Date.now() + TIMES.pairingLasts };
    const row = { ...pairing, madeWith: this.#keyMark };
    await writeRow(this.#store, `pairing/${row.code}`, row);
    this.#rows.push(row);
    return pairing;
  }

  async use(typed: string): Promise<boolean> {
    const pairing = this.#rows.find(({ code }) => code === tidyCode(typed));
    if (!pairing) return false;
    await this.#drop(pairing);
    return pairing.expiresAt > Date.now() && pairing.madeWith === this.#keyMark;
  }

  async #drop(pairing: PairingRow): Promise<void> {
    this.#rows = this.#rows.filter((other) => other !== pairing);
    await writeRow(this.#store, `pairing/${pairing.code}`, undefined);
  }
}
