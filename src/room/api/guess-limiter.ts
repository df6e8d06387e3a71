import ipaddr from 'ipaddr.js';
import { LIMITS, TIMES } from '../limits.ts';

const { burst, perSecond } = LIMITS.wrongCodes;
/** In milliseconds: what one wrong code costs an address, and how much it may owe before anyone waits. */
const COST = 1000 / perSecond;
const GRACE = burst * COST;

/** One IPv6 machine can have every address that starts with its first eight bytes. */
const networkOf = (address: string): string =>
  ipaddr.isValid(address) ? ipaddr.process(address).toByteArray().slice(0, 8).join() : address;

/**
 * Slows down guessing at codes. Wrong codes from one address line up, so each one sent in parallel waits longer
 * than the last. The wait has a ceiling and no code is turned away, since a hall may share the guesser's address.
 */
export class GuessLimiter {
  /** When each network will have paid for its wrong codes, least recently wrong first. */
  readonly #paidAt = new Map<string, number>();

  /** How long to hold the answer. A right code waits as long as a wrong one, or speed would give it away. */
  delay(address: string, wrong: boolean, now: number): number {
    const network = networkOf(address);
    const owed = Math.max(0, (this.#paidAt.get(network) ?? 0) - now);
    const debt = Math.min(owed, GRACE + TIMES.longestGuessDelay);
    if (wrong) this.#charge(network, now + debt + COST, now);
    return Math.max(0, debt - GRACE);
  }

  #charge(network: string, paidAt: number, now: number): void {
    this.#paidAt.delete(network);
    this.#paidAt.set(network, paidAt);
    for (const [oldest, at] of this.#paidAt) {
      if (at > now) break;
      this.#paidAt.delete(oldest);
    }
  }
}
