import { defineActivity } from 'lectern/activity';
import * as z from 'zod/mini';
import { MOST_MINUTES, MOVES, newClock, statusOf, timeLeft, type Clock, type Move } from './clock.ts';

const seconds = z.int().check(z.gte(1), z.lte(MOST_MINUTES * 60));

/** A tag gives its length. The layer has none until the console sets one. */
const settings = z.object({ seconds: z.optional(seconds), label: z.optional(z.string()) });

const clock = z.object({
  length: z.number(),
  total: z.number(),
  left: z.number(),
  endsAt: z.nullable(z.number()),
});

interface Timer {
  settings: z.output<typeof settings>;
  state: { clock: Clock | null };
}

type Change = { state: Timer['state'] };

/** A click back this soon after the start undoes it. Later, the lecturer is only looking back at a slide. */
const MISCLICK_MS = 10_000;

function view({ settings, state }: Timer): Clock | null {
  return state.clock ?? (settings.seconds ? newClock(settings.seconds * 1000) : null);
}

function move(name: Move, timer: Timer & { now: number }): Change {
  const before = view(timer);
  return { state: { clock: before && MOVES[name](before, timer.now) } };
}

const control = { by: 'presenter', input: z.object({}) } as const;

export default defineActivity({
  settings,
  state: z.object({ clock: z._default(z.nullable(clock), null) }),
  asks: ({ seconds }) => ({ seconds }),
  actions: {
    start: { ...control, apply: (timer) => move('start', timer) },
    pause: { ...control, apply: (timer) => move('pause', timer) },
    addMinute: { ...control, apply: (timer) => move('addMinute', timer) },
    reset: { ...control, apply: (timer) => move('reset', timer) },
    remove: { ...control, apply: (): Change => ({ state: { clock: null } }) },
    countDown: {
      by: 'presenter',
      input: z.object({ seconds }),
      apply: ({ now }, input) => ({ state: { clock: MOVES.start(newClock(input.seconds * 1000), now) } }),
    },
  },
  shown(timer, step): Change | undefined {
    const { settings, state, now, arriving } = timer;
    const isLayer = settings.seconds === undefined;
    if (!isLayer && !arriving && step > 0) return move('start', timer);
    if (!state.clock) return undefined;
    // One that has run out is ready again when the class next comes to it, and the layer's goes at the next click.
    const isStale = statusOf(state.clock, now) === 'over' && (isLayer || (arriving && step === 0));
    const isMisclick = !isLayer && !arriving && state.clock.total - timeLeft(state.clock, now) < MISCLICK_MS;
    return isStale || isMisclick ? { state: { clock: null } } : undefined;
  },
  views: { student: view, screen: view, presenter: view },
});
