import { TIMES } from '../limits.ts';
import type { RoomViewer } from './client.ts';

/** From this many phones, telling them all takes long enough to hold up the votes that are coming in. */
const LARGE_HALL = 500;

/** Decides when an audience is next sent its changes. */
export class Throttle {
  readonly #viewer: RoomViewer;
  #sentAt = -Infinity;
  #firstChangeAt: number | undefined;
  #lastChangeAt = 0;

  constructor(viewer: RoomViewer) {
    this.#viewer = viewer;
  }

  changed(now: number): void {
    this.#firstChangeAt ??= now;
    this.#lastChangeAt = now;
  }

  /** `sent` is false if the changes came to nothing, which leaves the next one free to go at once. */
  caughtUp(now: number, sent: boolean): void {
    this.#firstChangeAt = undefined;
    if (sent) this.#sentAt = now;
  }

  dueAt(listeners: number, now: number): number {
    // A clock that was set back must not silence the room until it catches up.
    if (now < this.#sentAt || now < this.#lastChangeAt) return now;
    if (this.#viewer !== 'student') return this.#sentAt + TIMES.screenPace;
    const gap = Math.min(TIMES.slowestPhonePace, TIMES.screenPace + 2 * listeners);
    if (listeners < LARGE_HALL) return this.#sentAt + gap;
    // The first vote of a rush is not worth a frame to every phone, so a large hall waits for a lull.
    const lull = Math.min(this.#lastChangeAt + TIMES.lull, (this.#firstChangeAt ?? -Infinity) + gap);
    return Math.max(this.#sentAt + gap, lull);
  }
}
