import { signal, type Signal } from '@preact/signals';
import type { RoundId, ServerMessage } from '../room/protocol/messages.ts';
import type { ActivityFeed } from './link.ts';
import type { Outbox } from './outbox.ts';

interface Received {
  shared?: Extract<ServerMessage, { type: 'view' }>;
  personal?: Extract<ServerMessage, { type: 'own' }>;
  refusal?: string;
}

/** The signal for an id, made when first asked for, so that a page can read it before it has a value. */
export function signalFor<Value>(
  signals: Map<string, Signal<Value | undefined>>,
  id: string,
): Signal<Value | undefined> {
  const found = signals.get(id) ?? signal<Value>();
  signals.set(id, found);
  return found;
}

/** Puts each activity's shared view, private slice and unanswered actions together. */
export class Feeds {
  readonly signals = new Map<string, Signal<ActivityFeed | undefined>>();
  readonly #received = new Map<string, Received>();
  readonly #outbox: Outbox;

  constructor(outbox: Outbox) {
    this.#outbox = outbox;
  }

  /** The round that this page can see. */
  roundOf(activity: string): RoundId | undefined {
    return this.#received.get(activity)?.shared;
  }

  update(activity: string, changes: Received): void {
    const before = this.#received.get(activity);
    const received = { ...before, ...changes };
    // What was too late for one round says nothing about the next.
    if (before?.shared && before.shared.round !== received.shared?.round) received.refusal = undefined;
    this.#received.set(activity, received);
    const { shared, personal, refusal } = received;
    if (!shared) return;
    const { round, wording, view } = shared;
    const inThisRound = (other: Partial<RoundId>): boolean =>
      (other.round ?? round) === round && (other.wording ?? wording) === wording;
    const tookPart = personal && inThisRound(personal);
    const own = tookPart ? personal.own : shared.blank;
    const pending = this.#outbox.actions
      .filter((action) => action.activity === activity && inThisRound(action))
      .map(({ action, input }) => ({ action, input }));
    const asking = !tookPart && pending.length === 0 && shared.asking;
    signalFor(this.signals, activity).value = { round, view, own, pending, refusal, asking };
  }

  /** Forgets the view that was kept, unless it was made after the activity's latest removal. */
  dropIfBehind(activity: string, removals: number): void {
    const received = this.#received.get(activity);
    if (!received?.shared || received.shared.removals === removals) return;
    received.shared = undefined;
    signalFor(this.signals, activity).value = undefined;
  }
}
