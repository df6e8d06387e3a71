/** What moves and is never stored: strokes that are being drawn, and the pointer. */
import { signal, type Signal } from '@preact/signals';
import type { Relayed } from './activity.ts';
import { decodePoints, encodePoints, type Nib, type Point } from './stroke.ts';

export interface Draft {
  key: string;
  slide: string;
  page: number;
  nib: Nib;
  points: Point[];
}

type Pointer = Extract<Relayed, { type: 'pointer' }>;

const RELAY_EVERY_MS = 16;
/** A pen that is held still is sent again this often, since the other pages drop what has gone silent. */
const REPEAT_EVERY_MS = 1000;
const FORGET_AFTER_MS = 3000;

export class Motion {
  /** This page's and other pages'. */
  readonly drafts: Signal<Draft[]> = signal([]);
  readonly pointer: Signal<Pointer | undefined> = signal(undefined);
  relay: (message: Relayed) => void = () => undefined;
  readonly #expiries = new Map<string, ReturnType<typeof setTimeout>>();
  /** Makes the message that brings the other pages up to date. */
  #nextMessage: (() => Relayed) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sentAt = -Infinity;
  #pointsSent = 0;

  receive(message: Relayed): void {
    if (message.type === 'cancel') return this.forget(message.key);
    if (message.type === 'pointer') {
      this.pointer.value = message;
      return this.#expire('', () => (this.pointer.value = undefined));
    }
    const { key, slide, page, stroke } = message;
    const earlier = this.drafts.peek().find((draft) => draft.key === key)?.points ?? [];
    this.#show({ key, slide, page, nib: stroke, points: [...earlier, ...decodePoints(stroke.points)] });
    this.#expire(key, () => this.forget(key));
  }

  forget(key: string): void {
    this.drafts.value = this.drafts.peek().filter((draft) => draft.key !== key);
  }

  /** This page's stroke has grown. */
  draw(draft: Draft): void {
    const { key, slide, page, nib, points } = draft;
    this.#show(draft);
    this.#sendSoon(() => {
      const fresh = points.slice(this.#pointsSent);
      this.#pointsSent = points.length;
      return { type: 'stroke', key, slide, page, stroke: { ...nib, points: encodePoints(fresh) } };
    });
  }

  /** The other pages keep a finished stroke until the room sends them the stored one. */
  endStroke(key: string, isKept: boolean): void {
    this.#finish(isKept ? this.#nextMessage : () => ({ type: 'cancel', key }));
    this.#pointsSent = 0;
    this.forget(key);
  }

  point(slide: string, at: Pointer['at']): void {
    const pointer: Pointer = { type: 'pointer', slide, at };
    clearTimeout(this.#expiries.get(''));
    this.pointer.value = pointer;
    if (at) this.#sendSoon(() => pointer);
    else this.#finish(() => pointer);
  }

  #show(draft: Draft): void {
    this.drafts.value = [...this.drafts.peek().filter(({ key }) => key !== draft.key), draft];
  }

  #expire(key: string, remove: () => void): void {
    clearTimeout(this.#expiries.get(key));
    const expire = (): void => {
      this.#expiries.delete(key);
      remove();
    };
    this.#expiries.set(key, setTimeout(expire, FORGET_AFTER_MS));
  }

  #sendSoon(nextMessage: () => Relayed): void {
    this.#nextMessage = nextMessage;
    clearTimeout(this.#timer);
    const wait = this.#sentAt + RELAY_EVERY_MS - performance.now();
    if (wait > 0) this.#timer = setTimeout(() => this.#send(), wait);
    else this.#send();
  }

  #send(): void {
    if (!this.#nextMessage) return;
    this.relay(this.#nextMessage());
    this.#sentAt = performance.now();
    this.#timer = setTimeout(() => this.#send(), REPEAT_EVERY_MS);
  }

  #finish(nextMessage: (() => Relayed) | undefined): void {
    clearTimeout(this.#timer);
    this.#nextMessage = undefined;
    if (nextMessage) this.relay(nextMessage());
  }
}
