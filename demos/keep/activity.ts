import { defineActivity, refuse, type Context } from 'lectern/activity';
import * as z from 'zod/mini';
import { RECORDED } from '../lib/spike-run/recorded.ts';
import {
  acceptReport,
  heardReport,
  latest,
  report,
  withoutPatches,
  type Run,
} from '../lib/spike-run/report.ts';
import {
  castVote,
  rehearseVote,
  voteMarks,
  voteResults,
  voteView,
  type Ballot,
  type VoteView,
} from 'lectern/widgets/vote';
import { STEPS } from './steps.ts';

const state = z.object({
  open: z._default(z.boolean(), true),
  /** The latest spike that was run for this class. */
  live: z.optional(heardReport),
  /** The presenter has put that spike aside for the recorded one. */
  aside: z.optional(z.boolean()),
  step: z.optional(z.int()),
  closedByClicker: z._default(z.boolean(), false),
});

type Keep = Context<unknown, z.output<typeof state>, number, unknown>;

export interface KeepView extends VoteView {
  run: Run;
  /** A live run has been put aside. */
  aside: boolean;
  /** The side with more votes, once the vote has closed. */
  kept: number | undefined;
}

function runOf(keep: Keep): Run {
  return (latest(keep, 'aside') ? undefined : latest(keep, 'live')) ?? RECORDED;
}

/** This is the class vote, with the run's two sides as its options. */
function ballot(keep: Keep): Ballot {
  return { ...keep, settings: { options: runOf(keep).sides.map(({ name }) => ({ text: name })) } };
}

function view(keep: Keep): KeepView {
  const vote = voteView(ballot(keep));
  const leader = vote.options.findIndex(({ count }) => count > vote.total / 2);
  const kept = vote.open || leader < 0 ? undefined : leader;
  return { ...vote, run: runOf(keep), aside: latest(keep, 'aside') ?? false, kept };
}

function withoutDiffs(keep: Keep): KeepView {
  const full = view(keep);
  // Phones get this view with every change to the tally, so it holds only what they show.
  const sides = withoutPatches(full.run).sides.map((side) => ({ ...side, idea: '', log: [] }));
  return { ...full, run: { ...full.run, task: '', asks: [], sides } };
}

export default defineActivity({
  settings: z.object({ spike: z.literal('outcome') }),
  state,
  mine: z.int(),
  actions: {
    vote: {
      by: 'student',
      input: z.object({ option: z.int() }),
      apply: (keep, { option }) => castVote(ballot(keep), option),
    },
    setOpen: {
      by: 'presenter',
      input: z.object({ open: z.boolean() }),
      apply: (_keep, { open }) => ({ state: { open, closedByClicker: false } }),
    },
    report: {
      by: 'presenter',
      input: report,
      apply(keep, run) {
        const known = latest(keep, 'live');
        const live = acceptReport(run, known, keep.now);
        if ('refused' in live) return live;
        if (known?.id === run.id) return { state: { live } };
        // Other sides mean another round, so that no vote ever moves to a design that it was not cast for.
        return { nextRound: { live, aside: false, step: keep.state.step } };
      },
    },
    putAside: {
      by: 'presenter',
      input: z.object({ aside: z.boolean() }),
      apply(keep, { aside }) {
        if (!latest(keep, 'live')) return refuse('No spike has been run for this class.');
        return aside === latest(keep, 'aside') ? {} : { nextRound: { aside, step: keep.state.step } };
      },
    },
  },
  // The click that shows the winner closes the vote, and going back from there opens it again.
  shown({ state }, step) {
    if (step < STEPS.winner) {
      return { state: { step, open: state.open || state.closedByClicker, closedByClicker: false } };
    }
    const arriving = state.open && state.step !== undefined && state.step < step;
    return { state: arriving ? { step, open: false, closedByClicker: true } : { step } };
  },
  views: { student: withoutDiffs, screen: view, presenter: withoutDiffs },
  asking: ({ state }) => state.open,
  results: (keep) => voteResults(ballot(keep)),
  marks: (keep) => voteMarks(ballot(keep)),
  rehearse: rehearseVote,
});
