import { effect } from '@preact/signals';
import { Session } from '../../src/client/session.ts';
import type { Command } from '../../src/room/protocol/payloads.ts';
import type { Proof } from '../../src/room/protocol/messages.ts';
import { onCleanUp } from '../../tests/support/cleanup.ts';
import { dial, type Dial, type Line } from './line.ts';

const PATIENCE_MS = 60_000;

/** A page's own `Session` on a bare socket. Lectern and every baseline get this same client. */
export class Device {
  readonly link: Session;
  /** When the latest frame arrived. */
  heardAt = 0;
  bytesHeard = 0;
  readonly #url: string;
  readonly #proof: Proof;
  readonly #dial: Dial;
  #line: Line | undefined;

  constructor(url: string, proof: Proof, through: Dial = dial) {
    this.#url = url;
    this.#proof = proof;
    this.#dial = through;
    this.link = new Session({
      origin: url,
      send: (text) => this.#line?.send(text),
      close: () => this.#line?.close(),
    });
    onCleanUp(this.link.close);
  }

  async connect(): Promise<this> {
    this.#line = await this.#dial(this.#url, (text, at) => {
      this.heardAt = at;
      this.bytesHeard += Buffer.byteLength(text);
      this.link.hear(text);
    });
    this.link.greet(this.#proof);
    await this.when(() => this.link.status.value === 'online');
    return this;
  }

  drop(): void {
    this.#line?.close();
    this.link.drop();
  }

  /** The time of the frame that made this true. */
  async when(holds: () => unknown): Promise<number> {
    const { promise, resolve, reject } = Promise.withResolvers<number>();
    const stop = effect(() => {
      const farewell = this.link.farewell.value;
      if (farewell) reject(new Error(farewell.message));
      else if (holds()) resolve(this.heardAt);
    });
    const timer = setTimeout(() => reject(new Error(`This never came true: ${holds}`)), PATIENCE_MS).unref();
    return promise.finally(() => {
      stop();
      clearTimeout(timer);
    });
  }

  view<View>(activity: string): View | undefined {
    return this.link.activity(activity).value?.view as View | undefined;
  }

  /** A refusal ends the benchmark, since refusing is quicker than the work being measured. */
  async act(activity: string, action: string, input: unknown): Promise<void> {
    const outcome = await this.link.act(activity, action, input);
    if (!outcome.ok && outcome.reason !== 'closed') throw new Error(outcome.message);
  }

  async command(command: Command): Promise<void> {
    const outcome = await this.link.command(command);
    if (!outcome.ok) throw new Error(outcome.message);
  }
}
