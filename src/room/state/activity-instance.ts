import type { AnyActivity, Change, Context, ItemStatus, Personal } from '../activity.ts';
import { storable, type WriteBuffer } from './storage.ts';
import type { Changes } from './changes.ts';
import { StoredRound, type StoredItem } from './round.ts';

type Fields = Record<string, unknown>;
export type AnyChange = Change<Fields, unknown, unknown>;

/** An activity as the lecture places it today. */
export interface Placement {
  id: string;
  kind: string;
  title: string;
  rules: AnyActivity;
  /** Public and secret together. */
  settings: unknown;
  /** Nothing for a standing activity or a popup. */
  slide?: string;
}

/** One activity as one class runs it, round after round. */
export class ActivityInstance {
  readonly placement: Placement;
  readonly rules: AnyActivity;
  current: StoredRound;
  /** Every round under this id, the current one last. The class shares the array, for its report. */
  readonly rounds: StoredRound[];
  #earlier: StoredRound[] = [];
  readonly #writes: WriteBuffer;
  readonly #changes: Changes;

  constructor(placement: Placement, rounds: StoredRound[], writes: WriteBuffer, changes: Changes) {
    this.placement = placement;
    this.rules = placement.rules;
    this.rounds = rounds;
    this.#writes = writes;
    this.#changes = changes;
    const last = rounds.at(-1);
    const state = last?.row.kind === placement.kind ? this.rules.state.safeParse(last.state) : undefined;
    // An edit may have given the id to another widget, or changed the rules. Old rounds are then left alone.
    if (last && state?.success) {
      last.row.state = state.data;
      this.current = last;
      this.#earlier = earlierThan(last, rounds);
    } else this.current = this.#open(this.rules.state.parse({}));
  }

  get id(): string {
    return this.placement.id;
  }

  get settings(): unknown {
    return this.current.row.settings ?? this.placement.settings;
  }

  /** A faulty rule keeps its secret, and stops nothing else. */
  get revealed(): boolean {
    try {
      return this.current.row.revealed ?? this.rules.revealed?.(this.context()) ?? false;
    } catch (error) {
      console.error(`The "revealed" rule of ${this.id} failed.`, error);
      return false;
    }
  }

  context(): Context<unknown, Fields, unknown, unknown> {
    return contextOf(this.current, this.settings, this.#earlier);
  }

  personal(person: string): Personal<unknown, unknown> {
    const myItems = this.current.itemsBy(person);
    return { mine: this.current.people.get(person), myItems };
  }

  /** Someone who has taken no part gets the blank slice. */
  own(person = ''): unknown {
    if (!this.rules.own) return this.current.people.get(person);
    return this.rules.own({ settings: this.settings, state: this.current.state, ...this.personal(person) });
  }

  /** From here on, no edit to the lecture can move a vote to another option. */
  keepSettings(): void {
    if (this.current.row.settings !== undefined) return;
    this.current.row.settings = this.placement.settings;
    this.current.save();
  }

  /** Checks a change to the shared state, and returns the step that makes it, which cannot fail. */
  prepare({ state, nextRound }: AnyChange): () => void {
    const changed = state && storable(this.rules.state, { ...this.current.state, ...state });
    const next = nextRound && storable(this.rules.state, nextRound);
    return () => {
      if (changed) {
        this.current.row.state = changed;
        this.#restated();
      }
      if (next) {
        this.current.save();
        this.current = this.#open(next, this.current.row.settings);
        this.#restated();
      }
    };
  }

  show(step: number, now: number): void {
    const change = this.rules.shown?.({ ...this.context(), now }, step);
    if (change) this.prepare(change)();
  }

  reset(): void {
    this.current.save();
    this.current = this.#open(this.rules.state.parse({}));
    this.#restated();
  }

  setStatus(round: StoredRound, item: StoredItem, status: ItemStatus): void {
    round.change(item, item.value, status);
    this.itemChanged(item.by);
  }

  /** `inWords` is false for a change that a moderator need not see, such as an upvote. */
  itemChanged(author: string, inWords = true): void {
    this.#changes.slice(this, author);
    this.#changes.mark(`activity:${this.id}`);
    if (inWords && this.rules.textOf) this.#changes.moderated();
  }

  #open(state: Fields, settings?: unknown): StoredRound {
    const { id: activity, kind, title } = this.placement;
    const round = (this.rounds.at(-1)?.round ?? 0) + 1;
    const opened = new StoredRound({ activity, round, kind, title, state, settings }, this.#writes);
    this.rounds.push(opened);
    this.#earlier = earlierThan(opened, this.rounds);
    if (this.rules.textOf) this.#changes.moderation += 1;
    return opened;
  }

  #restated(): void {
    this.current.save();
    this.#changes.mark(`activity:${this.id}`, 'desk');
    if (this.rules.own) this.#changes.restated.add(this);
    if (this.revealed) this.current.row.revealed = true;
  }
}

export function earlierThan(round: StoredRound, rounds: readonly StoredRound[]): StoredRound[] {
  return rounds.filter((other) => other.round < round.round && other.row.kind === round.row.kind);
}

export function contextOf(
  kept: StoredRound,
  settings: unknown,
  earlier: readonly StoredRound[],
): Context<unknown, Fields, unknown, unknown> {
  const { round, state, people, items } = kept;
  return { settings, round, state, people, items, earlier };
}
