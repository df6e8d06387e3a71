import { signal, type Signal } from '@preact/signals';
import type { ServerMessage } from '../room/protocol/messages.ts';
import type { ActivityFeed } from './link.ts';
import type { Outbox } from './outbox.ts';

interface Heard {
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
  readonly #heard = new Map<string, Heard>();
  readonly #outbox: Outbox;

  constructor(outbox: Outbox) {
    this.#outbox = outbox;
  }

  roundOf(activity: string): number | undefined {
    return this.#heard.get(activity)?.shared?.round;
  }

  update(activity: string, news: Heard): void {
    const heard = { ...this.#heard.get(activity), ...news };
    this.#heard.set(activity, heard);
    const { shared, personal, refusal } = heard;
    if (!shared) return;
    const { round, view } = shared;
    const own = personal?.round === round ? personal.own : shared.blank;
    const pending = this.#outbox.actions
      .filter((action) => action.activity === activity && (action.round ?? round) === round)
      .map(({ action, input }) => ({ action, input }));
    signalFor(this.signals, activity).value = { round, view, own, pending, refusal };
  }
}
