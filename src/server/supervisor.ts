import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { watchUntilEnded } from './watchdog.ts';
import { startWorkerd, type Worker, type Workerd } from './workerd.ts';

const FIRST_RETRY_MS = 50;
const SLOWEST_RETRY_MS = 5000;

/** Keeps one workerd running on a data folder. */
export class Supervisor {
  readonly #data: string;
  readonly #onRestart: (workerd: Workerd) => void;
  #worker: Worker;
  #current: Promise<Workerd>;
  #stopping = false;

  constructor(data: string, worker: Worker, onRestart: (workerd: Workerd) => void) {
    this.#data = data;
    this.#worker = worker;
    this.#onRestart = onRestart;
    this.#current = this.#watch(startWorkerd(data, worker));
  }

  /** During a restart this waits, so that requests are delayed and not lost. */
  get current(): Promise<Workerd> {
    return this.#current;
  }

  /** Restarts only if something differs. If the new server does not start, the old one returns. */
  async change(changes: Partial<Worker>): Promise<void> {
    const before = this.#worker;
    const worker = { ...before, ...changes };
    if (this.#stopping || isDeepStrictEqual(worker, before)) return;
    this.#worker = worker;
    const attempt = this.#current.then(async (old) => {
      await old.stop();
      return startWorkerd(this.#data, worker);
    });
    const recovered = attempt.catch(() => {
      if (this.#worker === worker) this.#worker = before;
      return this.#startWithRetries();
    });
    this.#replace(recovered);
    await attempt;
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    await (await this.#current.catch(() => undefined))?.stop();
  }

  #replace(next: Promise<Workerd>): void {
    this.#current = this.#watch(next);
    next.then(this.#onRestart).catch(() => undefined);
  }

  #watch(starting: Promise<Workerd>): Promise<Workerd> {
    starting
      .then(watchUntilEnded)
      .then(async () => {
        // A Ctrl-C reaches workerd too, and may be seen there first.
        await sleep(FIRST_RETRY_MS);
        if (this.#stopping || this.#current !== starting) return;
        console.error('The room’s server stopped, and is being started again. Nothing saved is lost.');
        this.#replace(this.#startWithRetries());
      })
      // Whoever waits for `current` hears of a failure to start.
      .catch(() => undefined);
    return starting;
  }

  async #startWithRetries(): Promise<Workerd> {
    for (let delay = FIRST_RETRY_MS; ; delay = Math.min(delay * 2, SLOWEST_RETRY_MS)) {
      try {
        return await startWorkerd(this.#data, this.#worker);
      } catch (error) {
        if (delay === FIRST_RETRY_MS) console.error((error as Error).message);
        await sleep(delay);
        if (this.#stopping) throw error;
      }
    }
  }
}
