/** How any question goes from asking, through talking and asking again, to its reveal. */
import * as z from 'zod/mini';

export const state = z.object({
  /** The clicker's last step, to tell a click back from a click forward. */
  step: z._default(z.int(), 0),
  revealed: z._default(z.boolean(), false),
  /** How often this round has been revealed. An answer from before the last time is final. */
  reveals: z._default(z.int(), 0),
  /** The class is talking and answering again. */
  again: z._default(z.boolean(), false),
  /** Set if this round carries on from one that had answers, with how many there were. */
  before: z._default(z.nullable(z.object({ total: z.int() })), null),
  closesAt: z._default(z.nullable(z.number()), null),
  /** The keys of the written answers that the presenter has accepted on the spot. */
  accepted: z._default(z.array(z.string()), []),
});

export type State = z.output<typeof state>;

type Change = { state?: Partial<State>; nextRound?: Partial<State> };

export interface Progress {
  settings: { discuss: boolean; seconds?: number };
  state: State;
  /** How many have answered in this round. */
  total: number;
  now: number;
}

/** Why an answer cannot count any more, if it cannot. `mine` is the one that it would replace. */
export function whyClosed(
  state: State,
  mine: { reveals: number } | undefined,
  now: number,
): string | undefined {
  if (state.revealed || (mine && mine.reveals < state.reveals)) {
    return 'That came too late to count: the answer had been shown.';
  }
  if (state.closesAt !== null && now > state.closesAt) return 'That came too late to count: time was up.';
  return undefined;
}

export function reveal(state: State): Partial<State> {
  return state.revealed ? {} : { revealed: true, reveals: state.reveals + 1 };
}

/** The second round has no countdown, since nobody can say how long the talk will take. */
export function askAgain({ state, total }: Progress, step: number): Change {
  if (total > 0) return { nextRound: { step, again: true, before: { total }, accepted: state.accepted } };
  return { state: { step, again: true, revealed: false, reveals: 0, closesAt: null } };
}

/** The class arrives, or the presenter steps back. Either covers the answer, and neither loses a vote. */
function open({ settings, state, total, now }: Progress, step: number): Partial<State> {
  const steppedBack = step < state.step;
  // Leafing through the slides before class must leave the question as good as new.
  const untouched = total === 0 && !state.before;
  const again = untouched && steppedBack ? step > 0 : state.again;
  const restart = steppedBack || state.closesAt === null || (untouched && state.closesAt < now);
  const deadline = settings.seconds && !again ? now + settings.seconds * 1000 : null;
  return { step, again, revealed: state.revealed && !steppedBack, ...(restart && { closesAt: deadline }) };
}

export function goToStep(progress: Progress, step: number): Change {
  const { settings, state } = progress;
  if (step >= (settings.discuss ? 2 : 1)) return { state: { step, ...reveal(state) } };
  if (step > state.step)
    return state.again || state.revealed ? { state: { step } } : askAgain(progress, step);
  return { state: open(progress, step) };
}
