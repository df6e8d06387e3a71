import type { AnyActivity, Change, Context, ItemStatus, Move, Personal } from '../activity.ts';
import { storable, type WriteBuffer } from './storage.ts';
import type { Changes } from './changes.ts';
import { stillAsks, takesAnswers, type Placement } from './placements.ts';
import { StoredRound, type RoundRow, type StoredItem } from './round.ts';

type Fields = Record<string, unknown>;
export type AnyChange = Change<Fields, unknown, unknown>;

/** One activity as one class runs it, round after round. */
export class ActivityInstance {
  readonly placement: Placement;
  readonly rules: AnyActivity;
  current: StoredRound;
  /** Every round under this id, the current one last. The class shares the array, for its report. */
  readonly rounds: StoredRound[];
  /** An edit has changed what it asks since the class last ran, so it has started again. */
  readonly restarted: boolean;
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
    const state = last && stillAsks(placement, last.row) ? this.rules.state.safeParse(last.state) : undefined;
    this.restarted = last !== undefined && !state?.success;
    if (last && state?.success) this.current = this.#resume(last, state.data);
    else if (last) this.current = this.#restartAfterEdit(last);
    else this.current = this.#open();
  }

  get id(): string {
    return this.placement.id;
  }

  get settings(): unknown {
    return this.placement.settings;
  }

  /** Whether the class has been given the secrets in this round, with or without having answered. */
  get revealed(): boolean {
    try {
      return this.current.row.revealed ?? this.rules.revealed?.(this.context()) ?? false;
    } catch (error) {
      // A faulty rule keeps its secret, and stops nothing else.
      console.error(`The "revealed" rule of ${this.id} failed.`, error);
      return false;
    }
  }

  /** Whether anyone has taken part in this round, or in one that it carries on from. */
  get answered(): boolean {
    const first = this.rounds.findLastIndex(({ row }) => !row.continues);
    return (
      !takesAnswers(this.rules) || this.rounds.slice(first).some(({ participants }) => participants.size > 0)
    );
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

  /** Called before each action. From the first one on, the round keeps its wording for the report. */
  noteAction(): void {
    if (this.current.row.settings !== undefined) return;
    const { settings, title, prompt, pictures, listings, wording } = this.placement;
    Object.assign(this.current.row, { settings, title, prompt, pictures, listings, wording });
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
        const { settings, wording } = this.current.row;
        this.current.save();
        this.current = this.#open({ state: next, settings, wording, continues: true });
        this.#restated();
      }
    };
  }

  show(step: number, move: Move): void {
    const change = this.rules.shown?.({ ...this.context(), ...move }, step);
    if (change) this.prepare(change)();
  }

  reset(): void {
    this.current.save();
    this.current = this.#open({ state: this.#freshState() });
    this.#restated();
  }

  #freshState(): Fields {
    return storable(this.rules.state, this.rules.keptOnReset?.(this.current.state) ?? {});
  }

  /** Undoes a reveal that nobody had answered, as when the lecturer leafs through the slides before class. */
  coverIfUnanswered(): void {
    if (!this.revealed || this.current.row.revealed) return;
    this.current.row.state = this.#freshState();
    this.#restated();
    this.#changes.staged.add(this);
  }

  setCounted(round: StoredRound, person: string, counted: boolean): void {
    if (!round.setCounted(person, counted)) return;
    this.itemChanged(person);
    this.#changes.mark('desk');
  }

  setStatus(round: StoredRound, item: StoredItem, status: ItemStatus): void {
    // The current round's views may show what the round before it holds.
    if (round !== this.current && item.status === 'shown' && status !== 'shown') this.current.noteRemoval();
    round.change(item, item.value, status);
    this.itemChanged(item.by);
  }

  /** `inWords` is false for a change that a moderator need not see, such as an upvote. */
  itemChanged(author: string, inWords = true): void {
    this.#changes.slice(this, author);
    this.#changes.mark(`activity:${this.id}`, 'removals');
    if (inWords && this.rules.textOf) this.#changes.moderated();
  }

  /** Settings that are no part of what is asked follow the lecture, and so does the name of a question that was retitled or added to. */
  #resume(last: StoredRound, state: Fields): StoredRound {
    const { row } = last;
    const { settings, question } = this.placement;
    const before = JSON.stringify(row);
    Object.assign(row, { state, question, settings: row.settings === undefined ? undefined : settings });
    if (JSON.stringify(row) !== before) last.save();
    this.#earlier = earlierThan(last, this.rounds);
    return last;
  }

  /** A round that was acted on stays for the report. One that was only shown is replaced. */
  #restartAfterEdit(last: StoredRound): StoredRound {
    if (last.row.settings === undefined) this.rounds.pop();
    const hadAnswers = last.participants.size > 0 || last.row.continues;
    const opened = this.#open({ editedAt: hadAnswers ? Date.now() : last.row.editedAt });
    opened.save();
    return opened;
  }

  #open(fields: Partial<RoundRow> = {}): StoredRound {
    const { id: activity, kind, title, prompt, pictures, listings, asked, question } = this.placement;
    const previous = this.rounds.at(-1);
    const row: RoundRow = {
      activity,
      round: (previous?.round ?? 0) + 1,
      kind,
      title,
      prompt,
      pictures,
      listings,
      asked,
      question,
      state: fields.state ?? this.rules.state.parse({}),
      removals: previous?.row.removals,
      hiddenKeys: previous?.row.hiddenKeys,
      ...fields,
    };
    const opened = new StoredRound(row, this.#writes);
    if (previous?.items.size) opened.noteRemoval();
    this.rounds.push(opened);
    this.#earlier = earlierThan(opened, this.rounds);
    if (this.rules.textOf) this.#changes.moderation += 1;
    return opened;
  }

  #restated(): void {
    if (this.revealed && this.answered) {
      this.current.row.revealed = true;
      if (this.rules.marks) this.#changes.revealed.add(this);
    }
    this.current.save();
    this.#changes.mark(`activity:${this.id}`, 'removals', 'desk');
    if (this.rules.own) this.#changes.restated.add(this);
    // The step at which a slide is entered depends on this.
    if (this.rules.revealed) this.#changes.mark('covered');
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
