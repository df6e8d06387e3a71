const FIRST_RETRY = 200;
const SLOWEST_RETRY = 1500;

/** Spaces out attempts to connect: quickly at first, and at random, so that a hall does not come back as one. */
export class Backoff {
  #delay = 0;
  #stopWaiting: (() => void) | undefined;

  wait(): Promise<void> {
    const delay = this.#delay * (1 + Math.random());
    this.#delay = Math.min(SLOWEST_RETRY, Math.max(FIRST_RETRY, this.#delay * 1.4));
    return new Promise((resolve) => {
      if (!delay) return resolve();
      const timer = setTimeout(resolve, delay);
      this.#stopWaiting = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  succeeded(): void {
    this.#delay = FIRST_RETRY;
  }

  /** The next attempt, or the one that is waiting, goes at once. */
  reset(): void {
    this.#delay = 0;
    this.#stopWaiting?.();
  }
}
