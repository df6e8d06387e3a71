// What a race's pages and its server say to each other. A heat is one firing of the race.
import type { Cost } from '../lib/transports/wire.ts';

/** Reloading is left out, since nothing would arrive until a thumb asked for it. */
export const RACE_LANES = ['polling', 'sse', 'websocket', 'liveview'] as const;
export type RaceLane = (typeof RACE_LANES)[number];

/** What each click does. */
export const STEPS = { fire: 1, costs: 2 } as const;

export const ONE_SECOND = 1000;
export const COUNTDOWN = 3;
/** How long after the message a phone may still report it. */
export const TIME_ALLOWED_MS = 5000;
export const INTERVALS = { least: 500, usual: 1000, most: 2500 };
/** Polling alone spends requests: at most 50 phones × 17 polls in a heat, of a free plan's 100,000 a day. */
export const MOST_POLLERS = 50;
export const MOST_SEATS = 1000;

export interface LaneResult extends Cost {
  lane: RaceLane;
  phones: number;
  /** Each arrival, in ms after the message was published, in the order of their reports. */
  times: number[];
}

export interface Result {
  /** When the heat began, by the server's clock. */
  id: number;
  /** The time over which its costs were counted. */
  lasted: number;
  lanes: LaneResult[];
}

export interface Heat extends Result {
  /** The id of the `<Race>` that fired it, since a lecture may have several. */
  activity: string;
  phase: 'countdown' | 'running' | 'done';
  count: number;
}

/** What a screen that is watching the race is sent. */
export interface Standing {
  seated: Record<RaceLane, number>;
  heat?: Heat;
}

/** What a phone is sent on its stopwatch socket. The race's message never travels on it. */
export type ToPhone =
  | { type: 'dealt'; lane: RaceLane }
  | { type: 'count'; count: number; interval: number; awaited: number }
  | { type: 'timed'; ms: number }
  | { type: 'over' }
  | { type: 'unseated'; why: 'elsewhere' | 'full' };

export type FromPhone = `echo ${number}` | `landed ${number}`;

export function median(times: readonly number[]): number | undefined {
  const sorted = [...times].sort((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

export function inTime(times: readonly number[]): number {
  return times.filter((ms) => ms <= ONE_SECOND).length;
}
