import type { Rate } from './limits.ts';

/** A token bucket. */
export class TokenBucket {
  readonly #rate: Rate;
  #left: number;
  #at = 0;

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  has(now: number): boolean {
    const earned = (Math.max(0, now - this.#at) * this.#rate.perSecond) / 1000;
    this.#left = Math.min(this.#rate.burst, this.#left + earned);
    this.#at = now;
    return this.#left >= 1;
  }

  spend(now: number): boolean {
    if (!this.has(now)) return false;
    this.#left -= 1;
    return true;
  }
}
