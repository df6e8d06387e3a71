import type { Rate } from './limits.ts';

/** Limits a rate: it holds a burst of tokens, which come back steadily. */
export class TokenBucket {
  readonly #rate: Rate;
  #left: number;
  #at = 0;

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  /** Takes a token, if there is one. */
  spend(now: number): boolean {
    const earned = (Math.max(0, now - this.#at) * this.#rate.perSecond) / 1000;
    this.#left = Math.min(this.#rate.burst, this.#left + earned);
    this.#at = now;
    if (this.#left < 1) return false;
    this.#left -= 1;
    return true;
  }
}
