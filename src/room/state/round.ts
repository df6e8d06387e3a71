import type { Item, ItemStatus, Round } from '../activity.ts';
import type { WriteBuffer } from './storage.ts';
import { MOST_UNSENT } from '../protocol/messages.ts';
import { PRESENTER } from './students.ts';

export interface RoundRow {
  activity: string;
  round: number;
  kind: string;
  /** These six are as in `Placement`. The first four stay as they were when the round was first acted on. */
  title: string;
  prompt?: string;
  pictures?: string[];
  listings?: string[];
  asked: string;
  question?: string;
  state: Record<string, unknown>;
  /** Set once someone has acted. */
  settings?: unknown;
  /** As in `Placement`, and set with `settings`. */
  wording?: string;
  /** It carries on from the round before, as the second round of a discussion does. */
  continues?: boolean;
  /** When an edit to the lecture began it, in place of a round that students had taken part in. */
  editedAt?: number;
  /** The class answered, and was then given the secrets. */
  revealed?: boolean;
  /** For an activity with `keyOf`: the keys that the presenter has hidden. */
  hiddenKeys?: string[];
  /** Counts the times that an item has left the activity's views, in this round and earlier ones. */
  removals?: number;
}

/** A person's part in a round. Their record and the ids that guard it are one row, so a vote is one write. */
export interface PartRow {
  activity: string;
  round: number;
  person: string;
  mine?: unknown;
  /** The ids of their latest actions. */
  done: string[];
  /** They are out of the class, so neither their record nor their items count. */
  uncounted?: boolean;
}

export interface ItemRow extends Omit<Item<unknown>, 'name'> {
  activity: string;
  round: number;
  order: number;
  status: ItemStatus;
}

/** The name is not stored with the item, so a name that changes or is hidden changes everywhere. */
export type StoredItem = ItemRow & Item<unknown>;

export const roundKey = ({ activity, round }: Pick<RoundRow, 'activity' | 'round'>): string =>
  `round/${activity}/${round}`;
export const partKey = ({ activity, round, person }: PartRow): string =>
  `part/${activity}/${round}/${person}`;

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
  /** Rises whenever a record changes. */
  revision = 0;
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
    this.#shown ??= new Map([...this.allItems].filter(([, item]) => this.#isShown(item)));
    return this.#shown;
  }

  counts(person: string): boolean {
    return !this.parts.get(person)?.uncounted;
  }

  itemsBy(person: string): readonly StoredItem[] {
    return this.#byAuthor.get(person) ?? NO_ITEMS;
  }

  save(): void {
    this.#writes.put(roundKey(this.row), this.row);
  }

  loadPart(part: PartRow): void {
    this.revision += 1;
    this.parts.set(part.person, part);
    if (part.mine === undefined || part.uncounted) this.people.delete(part.person);
    else this.people.set(part.person, part.mine);
    this.#recount(part.person);
  }

  /** Takes items oldest first. */
  loadItem(item: StoredItem): void {
    this.#lastOrder = item.order;
    this.allItems.set(item.id, item);
    this.#byAuthor.set(item.by, [...this.itemsBy(item.by), item]);
    if (this.#isShown(item)) this.#shown?.set(item.id, item);
    this.#recount(item.by);
  }

  record(person: string, actionId: string, mine: unknown): void {
    const { activity, round } = this.row;
    const part = this.parts.get(person) ?? { activity, round, person, done: [] };
    if (mine !== undefined) part.mine = mine;
    part.done.push(actionId);
    if (part.done.length > IDS_REMEMBERED) part.done.shift();
    this.#savePart(part);
  }

  /** Returns whether anything changed. */
  setCounted(person: string, counted: boolean): boolean {
    const part = this.parts.get(person);
    if (!part || this.counts(person) === counted) return false;
    part.uncounted = counted ? undefined : true;
    this.#savePart(part);
    this.#shown = undefined;
    if (!counted && this.itemsBy(person).length > 0) this.noteRemoval();
    return true;
  }

  /** Makes pages drop any view of the activity that they have kept, since it may show what is now gone. */
  noteRemoval(): void {
    this.row.removals = (this.row.removals ?? 0) + 1;
    this.save();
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
    if (item.status === 'shown' && status !== 'shown') this.noteRemoval();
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
    if (item.status === 'shown') this.noteRemoval();
  }

  #isShown({ status, by }: StoredItem): boolean {
    return status === 'shown' && this.counts(by);
  }

  #savePart(part: PartRow): void {
    this.loadPart(part);
    this.#writes.put(partKey(part), part);
  }

  #saveItem({ name, ...row }: StoredItem): void {
    this.#writes.put(`item/${row.id}`, row);
  }

  #recount(person: string): void {
    if (person === PRESENTER) return;
    const tookPart = this.people.has(person) || this.itemsBy(person).length > 0;
    if (tookPart && this.counts(person)) this.participants.add(person);
    else this.participants.delete(person);
  }
}
