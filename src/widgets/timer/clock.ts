/** A countdown as data. Times are in milliseconds, and `now` is the room's. */

export interface Clock {
  /** What it was set to, and goes back to. */
  length: number;
  /** The same, with any minutes that were added. */
  total: number;
  /** What was left when it last stood still. */
  left: number;
  /** Set while it runs, and once it has run out. */
  endsAt: number | null;
}

export const MINUTE = 60_000;
export const MOST_MINUTES = 600;

export const newClock = (length: number): Clock => ({ length, total: length, left: length, endsAt: null });

export function timeLeft({ left, endsAt }: Clock, now: number): number {
  // A page's idea of the room's time may be a little behind, and must not show more than there was.
  return endsAt === null ? left : Math.max(0, Math.min(left, endsAt - now));
}

export function statusOf(clock: Clock, now: number): 'ready' | 'running' | 'paused' | 'over' {
  if (clock.endsAt !== null) return timeLeft(clock, now) > 0 ? 'running' : 'over';
  return clock.left === clock.total ? 'ready' : 'paused';
}

/** Doing any but `addMinute` twice is the same as doing it once. */
export const MOVES = {
  start: (clock, now) => (clock.endsAt === null ? { ...clock, endsAt: now + clock.left } : clock),
  pause: (clock, now) =>
    statusOf(clock, now) === 'running' ? { ...clock, left: timeLeft(clock, now), endsAt: null } : clock,
  addMinute(clock, now) {
    const before = timeLeft(clock, now);
    const left = Math.min(before + MINUTE, MOST_MINUTES * MINUTE);
    return {
      ...clock,
      total: clock.total + left - before,
      left,
      endsAt: clock.endsAt === null ? null : now + left,
    };
  },
  reset: ({ length }) => newClock(length),
} satisfies Record<string, (clock: Clock, now: number) => Clock>;

export type Move = keyof typeof MOVES;

/** As 4:05, or 1:30:00. */
export function inDigits(time: number): string {
  const seconds = Math.ceil(time / 1000);
  const two = (value: number): string => String(value).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${front}:${two(seconds % 60)}`;
}

/** As "1 minute 30 seconds". */
export function inWords(seconds: number): string {
  const part = (count: number, unit: string): string =>
    count ? `${count} ${unit}${count === 1 ? '' : 's'}` : '';
  return `${part(Math.floor(seconds / 60), 'minute')} ${part(seconds % 60, 'second')}`.trim();
}
