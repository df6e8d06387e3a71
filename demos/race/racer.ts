import { signal } from '@preact/signals';
import type { Page, Tab } from '../lib/transports/lane.ts';
import { OPEN_LANE } from '../lib/transports/lanes/index.ts';
import { openPolling } from '../lib/transports/lanes/polling.ts';
import { rowsIn } from '../lib/transports/message.ts';
import { keepOpen, type KeptSocket, type Network } from '../lib/transports/network.ts';
import { ONE_SECOND, TIME_ALLOWED_MS, type FromPhone, type RaceLane, type ToPhone } from './heat.ts';

export interface RacerState {
  phase: 'connecting' | 'waiting' | 'countdown' | 'landed' | 'missed' | 'elsewhere' | 'full';
  lane?: RaceLane;
  count?: number;
  /** The server's timing of this phone. */
  ms?: number;
}

/** A phone in the race: its lane, and a socket to the server's stopwatch. It never reads its own clock. */
export class Racer {
  readonly state = signal<RacerState>({ phase: 'connecting' });
  #socket?: KeptSocket;
  #tab?: Tab;
  #awaited?: number;
  #timers: ReturnType<typeof setTimeout>[] = [];

  /** Returns the way to stop. */
  start(network: Network): () => void {
    const seat = (): URL => network.url('seat', { had: this.state.value.lane ?? '' });
    this.#socket = keepOpen(network.WebSocket, seat, {
      message: (text) => this.#receive(JSON.parse(text), network),
      lost: () => this.#leave('connecting'),
    });
    return () => {
      this.#socket?.close();
      this.#leave('connecting');
    };
  }

  #receive(message: ToPhone, network: Network): void {
    switch (message.type) {
      case 'dealt':
        this.state.value = { phase: 'waiting', lane: message.lane };
        if (message.lane !== 'polling') this.#tab = OPEN_LANE[message.lane](network, this.#page, () => 0);
        return;
      case 'count':
        this.#say(`echo ${message.count}`);
        if (this.#awaited !== message.awaited) this.#getSet(network, message);
        return this.#change({ phase: 'countdown', count: message.count, ms: undefined });
      case 'timed':
        return this.#change({ ms: message.ms });
      case 'over':
        return this.#endHeat();
      case 'unseated':
        this.#socket?.close();
        return this.#leave(message.why);
    }
  }

  /** Polling runs only during a heat, and each phone starts at a moment of its own, as real tabs would. */
  #getSet(network: Network, { count, interval, awaited }: Extract<ToPhone, { type: 'count' }>): void {
    this.#awaited = awaited;
    if (this.state.value.lane !== 'polling') return;
    const poll = (): void => {
      this.#tab = openPolling(network, this.#page, () => interval, awaited - 1);
    };
    this.#timers = [
      setTimeout(poll, Math.random() * interval),
      // Polling stops even if word that the heat is over never comes.
      setTimeout(() => this.#endHeat(), count * ONE_SECOND + TIME_ALLOWED_MS),
    ];
  }

  #endHeat(): void {
    if (this.state.value.lane === 'polling') this.#closeLane();
    if (this.state.value.phase === 'countdown') this.#change({ phase: 'missed' });
    this.#awaited = undefined;
  }

  #land = (html: string): void => {
    const row = rowsIn(html).find(({ id }) => id === this.#awaited);
    if (!row) return;
    this.#say(`landed ${row.id}`);
    this.#change({ phase: 'landed' });
  };

  #page: Page = { append: this.#land, replace: this.#land };

  #leave(phase: RacerState['phase']): void {
    this.#closeLane();
    this.#awaited = undefined;
    this.#change({ phase });
  }

  #closeLane(): void {
    this.#timers.forEach(clearTimeout);
    this.#tab?.close();
    this.#tab = undefined;
  }

  #say(words: FromPhone): void {
    this.#socket?.send(words);
  }

  #change(change: Partial<RacerState>): void {
    this.state.value = { ...this.state.value, ...change };
  }
}
