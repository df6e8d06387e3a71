import { randomText } from '../random.ts';
import type { Access } from '../sockets/access.ts';
import { pieceEdits, piecesIn, readPieces } from '../state/pieces.ts';
import { readRow, WriteBuffer, writeRow, type Rows, type Store } from '../state/storage.ts';
import { tidyCode } from './codes.ts';
import type { SigningKeys } from './keys.ts';
import type { RosterEntry } from './types.ts';

interface StoredEntry extends RosterEntry {
  /** What a phone gets for the passcode. It is too long to guess, so a room need not slow down guesses. */
  pass: string;
}

/** Who may come into a course's classes besides its presenter: the students on its roster, and assistants. */
export class CourseAccess {
  readonly #store: Store;
  readonly #keys: SigningKeys;
  #rosterRows: Rows;
  #roster: StoredEntry[];
  /** Random, and not a count, so that a directory which is made again revives no withdrawn link. */
  #assistant: string | undefined;

  constructor(store: Store, keys: SigningKeys, rows: Rows) {
    this.#store = store;
    this.#keys = keys;
    this.#rosterRows = piecesIn(rows, 'roster');
    this.#roster = readPieces(rows, 'roster') ?? [];
    this.#assistant = readRow(rows, 'assistant');
  }

  get roster(): RosterEntry[] {
    return this.#roster.map(({ pass, ...entry }) => entry);
  }

  async setRoster(entries: RosterEntry[]): Promise<void> {
    const passes = new Map(this.#roster.map(({ id, passcode, pass }) => [`${passcode} ${id}`, pass]));
    const roster = entries.map((entry) => ({
      ...entry,
      pass: passes.get(`${entry.passcode} ${entry.id}`) ?? randomText(26),
    }));
    const writes = new WriteBuffer();
    const rows = writes.apply(this.#rosterRows, pieceEdits(this.#rosterRows, 'roster', roster));
    await this.#store.write(writes.take());
    [this.#rosterRows, this.#roster] = [rows, roster];
  }

  passFor(typed: string): string | undefined {
    const wanted = tidyCode(typed);
    return this.#roster.find(({ passcode, dropped }) => passcode === wanted && !dropped)?.pass;
  }

  /** Empty until a class has been opened. */
  get assistantToken(): string {
    return this.#assistant ? this.#keys.assistantToken(this.#assistant) : '';
  }

  isAssistantToken(token: string): boolean {
    return this.#keys.isAssistantToken(this.#assistant, token);
  }

  /** The old token stops working. */
  async renewAssistant(): Promise<string> {
    const assistant = randomText(16);
    await writeRow(this.#store, 'assistant', assistant);
    this.#assistant = assistant;
    return assistant;
  }

  async forRooms(): Promise<Access> {
    const enrolled = this.#roster.filter(({ dropped }) => !dropped);
    return {
      roster: enrolled.map(({ id, name, pass }) => ({ id, name, pass })),
      assistant: this.#assistant ?? (await this.renewAssistant()),
    };
  }
}
