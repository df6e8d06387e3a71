import type { Item, ItemStatus, Round } from '../activity.ts';
import type { WriteBuffer } from './storage.ts';
import { MOST_UNSENT } from '../protocol/messages.ts';
import { PRESENTER } from './students.ts';

export interface RoundRow {
  activity: string;
  round: number;
  kind: string;
  title: string;
  state: Record<string, unknown>;
  /** The settings that it was first acted on with. Until then it follows the lecture. */
  settings?: unknown;
  /** The class was given the secrets at some point in this round. */
  revealed?: boolean;
}

/** A person's part in a round. Their record and the ids that guard it are one row, so a vote is one write. */
export interface PartRow {
  activity: string;
  round: number;
  person: string;
  mine?: unknown;
  /** The ids of their latest actions. */
  done: string[];
}

export interface ItemRow extends Omit<Item<unknown>, 'name'> {
  activity: string;
  round: number;
  order: number;
  status: ItemStatus;
}

/** The name is not stored with the item, so a name that changes or is hidden changes everywhere. */
export type StoredItem = ItemRow & Item<unknown>;

const IDS_REMEMBERED = 2 * MOST_UNSENT;
const NO_ITEMS: readonly StoredItem[] = [];

/** One round's rows, with the indexes that spare an action from scanning them. */
export class StoredRound implements Round<Record<string, unknown>, unknown, unknown> {
  readonly row: RoundRow;
  readonly parts = new Map<string, PartRow>();
  readonly people = new Map<string, unknown>();
  /** Held and hidden ones too, oldest first. */
  readonly allItems = new Map<string, StoredItem>();
  /** Students who have a record or an item. */
  readonly participants = new Set<string>();
  readonly #byAuthor = new Map<string, StoredItem[]>();
  readonly #writes: WriteBuffer;
  #shown: Map<string, StoredItem> | undefined;
  #lastOrder = 0;

  constructor(row: RoundRow, writes: WriteBuffer) {
    this.row = row;
    this.#writes = writes;
  }

  get round(): number {
    return this.row.round;
  }

  get state(): Record<string, unknown> {
    return this.row.state;
  }

  get items(): ReadonlyMap<string, StoredItem> {
    return (this.#shown ??= new Map([...this.allItems].filter(([, item]) => item.status === 'shown')));
  }

  itemsBy(person: string): readonly StoredItem[] {
    return this.#byAuthor.get(person) ?? NO_ITEMS;
  }

  save(): void {
    this.#writes.put(`round/${this.row.activity}/${this.round}`, this.row);
  }

  loadPart(part: PartRow): void {
    this.parts.set(part.person, part);
    if (part.mine !== undefined) this.people.set(part.person, part.mine);
    this.#recount(part.person);
  }

  /** Takes items oldest first. */
  loadItem(item: StoredItem): void {
    this.#lastOrder = item.order;
    this.allItems.set(item.id, item);
    if (!this.#byAuthor.get(item.by)?.push(item)) this.#byAuthor.set(item.by, [item]);
    if (item.status === 'shown') this.#shown?.set(item.id, item);
    this.#recount(item.by);
  }

  record(person: string, actionId: string, mine: unknown): void {
    const { activity, round } = this.row;
    const part = this.parts.get(person) ?? { activity, round, person, done: [] };
    if (mine !== undefined) part.mine = mine;
    if (part.done.push(actionId) > IDS_REMEMBERED) part.done.shift();
    this.loadPart(part);
    this.#writes.put(`part/${activity}/${round}/${person}`, part);
  }

  add(fresh: Item<unknown>, status: ItemStatus): void {
    const { activity, round } = this.row;
    const item = { ...fresh, activity, round, order: this.#lastOrder + 1, status };
    this.loadItem(item);
    this.#saveItem(item);
  }

  change(item: StoredItem, value: unknown, status: ItemStatus): void {
    // An item that comes back must take its old place, so the shown ones are listed afresh when next read.
    if (status !== item.status) this.#shown = undefined;
    Object.assign(item, { value, status });
    this.#saveItem(item);
  }

  remove(item: StoredItem): void {
    const rest = this.itemsBy(item.by).filter((other) => other !== item);
    this.#byAuthor.set(item.by, rest);
    this.allItems.delete(item.id);
    this.#shown?.delete(item.id);
    this.#recount(item.by);
    this.#writes.delete(`item/${item.id}`);
  }

  #saveItem({ name, ...row }: StoredItem): void {
    this.#writes.put(`item/${row.id}`, row);
  }

  #recount(person: string): void {
    if (person === PRESENTER) return;
    if (this.people.has(person) || this.itemsBy(person).length > 0) this.participants.add(person);
    else this.participants.delete(person);
  }
}
