import { TIMES } from '../limits.ts';

const TEN_SECONDS = 10_000;
/** More than this many in a minute is more than a hall holds, and in ten seconds more than people can scan. */
const MOST_IN_A_MINUTE = 999;
const MOST_IN_TEN_SECONDS = 300;
/** A class that has begun is surprising if it doubles within a minute. Small numbers do not count. */
const LEAST_BEFORE = 20;
const LEAST_NEW = 50;

export interface Surge {
  joined: number;
  at: number;
}

/** Notices when identities arrive in a way that a class does not. */
export class SurgeDetector {
  latest: Surge | undefined;
  /** When each of the last minute's newcomers joined, oldest first. */
  #times: number[] = [];

  /** `members` includes this newcomer. `begun` says that the class is past its first slide. */
  noteNewcomer(now: number, members: number, begun: boolean): void {
    const times = this.#times;
    times.push(now);
    while (now - (times[0] ?? now) > TIMES.minute) times.shift();

    const joined = times.length;
    const before = members - joined;
    const tooFast = now - (times.at(-MOST_IN_TEN_SECONDS - 1) ?? -Infinity) <= TEN_SECONDS;
    const doubled = begun && before >= LEAST_BEFORE && joined >= Math.max(LEAST_NEW, before);
    if (joined > MOST_IN_A_MINUTE || tooFast || doubled) this.latest = { joined, at: now };
  }
}
