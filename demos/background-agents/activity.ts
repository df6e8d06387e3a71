import { defineActivity, refuse, type Refused } from 'lectern/activity';
import { orderSchema, PREPARED_MESSAGE, type Order } from 'lectern/agents';
import * as z from 'zod/mini';
import {
  forPhones,
  mayPublish,
  publication,
  runSchema,
  type SharedRun,
} from '../lib/agent-lab/shared-run.ts';
import { TOO_LATE, voteResults, voteView, type Ballot, type VoteView } from 'lectern/widgets/vote';
import { ALLOW, approvalIn, classAllows, optionOf, OPTIONS, steeredIn, STEPS, type Asked } from './ballot.ts';

const ORDERS_KEPT = 10;

const stateSchema = z.object({
  step: z._default(z.int(), 0),
  run: z.optional(runSchema),
  /** For the page or terminal that has the run, which obeys each number once. */
  orders: z._default(z.array(z.object({ number: z.int(), order: orderSchema })), []),
  /** The request that this round votes on. A replay asks the same one, so a reload loses no votes. */
  ballot: z.optional(z.string()),
  verdict: z.optional(z.boolean()),
});
type State = z.output<typeof stateSchema>;

interface Round {
  state: State;
  people: ReadonlyMap<string, boolean>;
}

interface Moment extends Round {
  now: number;
}

interface BackgroundView extends VoteView {
  run?: SharedRun;
  asked?: Asked;
}

function isOpen({ run, verdict }: State): boolean {
  const asked = approvalIn(run?.tree);
  return asked !== undefined && asked.allow === undefined && verdict === undefined;
}

/** This is the class vote, open for as long as a request waits. */
function ballotOf({ state, people }: Round): Ballot {
  const votes = new Map([...people].map(([student, allow]) => [student, optionOf(allow)]));
  return { settings: { options: OPTIONS }, state: { open: isOpen(state) }, people: votes };
}

/** Numbers follow the clock, so they still rise for a run that goes on after a reset has emptied the list. */
function give({ state: { orders }, now }: Moment, order: Order): Pick<State, 'orders'> {
  const number = Math.max(now, (orders.at(-1)?.number ?? 0) + 1);
  return { orders: [...orders, { number, order }].slice(-ORDERS_KEPT) };
}

function decide(moment: Moment, allow: boolean): Partial<State> | Refused {
  const { state } = moment;
  const asked = approvalIn(state.run?.tree);
  if (!asked) return refuse('No agent has asked for anything.');
  if (allow && !asked.request.sandboxed)
    return refuse('That reaches outside the sandbox, so only the terminal can allow it.');
  const settled = state.verdict ?? asked.allow;
  if (settled === true || settled === allow) return refuse('That is already decided.');
  return { verdict: allow, ...give(moment, { kind: 'decide', request: asked.request.id, allow }) };
}

/** The click's decision. */
function followClass(moment: Moment): Partial<State> {
  const change = isOpen(moment.state) ? decide(moment, classAllows(voteView(ballotOf(moment)))) : {};
  return 'refused' in change ? {} : change;
}

function view(round: Round): BackgroundView {
  const { run } = round.state;
  return { ...voteView(ballotOf(round)), run, asked: approvalIn(run?.tree) };
}

const withOrders = (round: Round): BackgroundView & Pick<State, 'orders'> => ({
  ...view(round),
  orders: round.state.orders,
});

export default defineActivity({
  settings: z.object({}),
  state: stateSchema,
  mine: z.boolean(),
  actions: {
    vote: {
      by: 'student',
      input: z.object({ option: z.int().check(z.minimum(0), z.maximum(OPTIONS.length - 1)) }),
      apply: ({ state }, { option }) => (isOpen(state) ? { mine: option === ALLOW } : refuse(TOO_LATE)),
    },
    publish: {
      by: 'presenter',
      input: publication,
      apply({ state, people, now }, input) {
        if (!mayPublish(state.run, input)) return refuse('Another run has this slide.');
        const { first, ...run } = { ...input, heardAt: now };
        const next = { ...state, run, orders: run.runner === state.run?.runner ? state.orders : [] };
        const asked = approvalIn(run.tree);
        if (!asked) return { state: next };

        // A real run's request is never answered by votes or verdicts that were meant for another's.
        const real = run.source === 'terminal';
        const ballot = `${real ? run.runner : run.source} ${asked.request.id}`;
        if (state.ballot && state.ballot !== ballot)
          return { nextRound: { ...next, ballot, verdict: undefined } };
        const settled = asked.allow !== undefined || next.orders.some(({ order }) => order.kind === 'decide');
        if (real || settled) return { state: { ...next, ballot } };
        // A replay gets the verdict already given, and a click that came early takes effect now.
        const { verdict: allow } = next;
        const moment = { state: next, people, now };
        const again =
          allow !== undefined && give(moment, { kind: 'decide', request: asked.request.id, allow });
        const late = next.step >= STEPS.decide && followClass(moment);
        return { state: { ...next, ballot, ...(again || late) } };
      },
    },
    order: {
      by: 'presenter',
      input: orderSchema,
      apply(moment, order) {
        const { state } = moment;
        if (order.kind !== 'decide')
          return state.run ? { state: give(moment, order) } : refuse('No agent is running.');
        if (order.request !== approvalIn(state.run?.tree)?.request.id)
          return refuse('That request has passed.');
        const change = decide(moment, order.allow);
        return 'refused' in change ? change : { state: change };
      },
    },
  },
  shown(round, step) {
    const { state } = round;
    const scripted = state.run?.source !== 'terminal';
    // Stepping back over the decision starts again, with a new vote.
    if (scripted && step < STEPS.decide && step < state.step && state.verdict !== undefined)
      return { nextRound: { step } };
    if (step >= STEPS.decide && state.step < STEPS.decide) return { state: { step, ...followClass(round) } };
    const agent = steeredIn(state.run?.tree);
    const speaks = scripted && agent && step === STEPS.message && state.step < step;
    return {
      state: { step, ...(speaks && give(round, { kind: 'message', agent, text: PREPARED_MESSAGE })) },
    };
  },
  views: {
    student: (round): BackgroundView => ({ ...view(round), run: forPhones(round.state.run) }),
    screen: withOrders,
    presenter: withOrders,
  },
  asking: ({ state }) => isOpen(state),
  results: (round) => voteResults(ballotOf(round)),
  rehearse: ({ view, own, random }) =>
    view.open && own === undefined
      ? { action: 'vote', input: { option: optionOf(random() < 0.45) } }
      : undefined,
});
