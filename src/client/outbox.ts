import { signal, type Signal } from '@preact/signals';
import { MOST_UNSENT, type Act } from '../room/protocol/messages.ts';

/** Somewhere that outlasts the page. Tabs share it, so it is read afresh for each change. */
export interface StoredValue<Value> {
  read(): Value | undefined;
  write(value: Value | undefined): void;
}

/** Actions that the room has not answered yet, oldest first. */
export class Outbox {
  readonly signal: Signal<Act[]> = signal([]);
  #stored: StoredValue<Act[]> | undefined;

  get actions(): Act[] {
    return this.signal.peek();
  }

  get full(): boolean {
    return this.actions.length >= MOST_UNSENT;
  }

  /** Takes over what an earlier page left unsent. If another tab sends it too, it still counts once. */
  persistTo(stored: StoredValue<Act[]>): void {
    this.#stored = stored;
    this.signal.value = [...(stored.read() ?? []), ...this.actions].slice(-MOST_UNSENT);
    stored.write(this.actions);
  }

  add(action: Act): void {
    this.#change((actions) => [...actions, action].slice(-MOST_UNSENT));
  }

  take(id: string): Act | undefined {
    const action = this.actions.find((other) => other.id === id);
    if (action) this.#change((actions) => actions.filter((other) => other.id !== id));
    return action;
  }

  #change(change: (actions: Act[]) => Act[]): void {
    this.signal.value = change(this.actions);
    this.#stored?.write(change(this.#stored.read() ?? []));
  }
}
