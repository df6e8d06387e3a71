import { defineActivity, refuse, type Mark, type ResultRow, type Refused } from 'lectern/activity';
import * as z from 'zod/mini';
import { LONGEST_OPTION, MOST_OPTIONS } from './limits.ts';

const option = z.object({ text: z.string().check(z.minLength(1), z.maxLength(LONGEST_OPTION)) });

/** Votes for each option, in the options' order. */
export function tally(options: readonly unknown[], votes: Iterable<number>): number[] {
  const counts = options.map(() => 0);
  for (const vote of votes) counts[vote] = (counts[vote] ?? 0) + 1;
  return counts;
}

export interface Ballot {
  settings: { options: { text: string }[] };
  state: { open: boolean };
  people: ReadonlyMap<string, number>;
}

interface Voter {
  view: VoteView;
  own: number | undefined;
  random: () => number;
}

export interface VoteView {
  open: boolean;
  total: number;
  options: { text: string; count: number }[];
}

// Options travel in the view: the class keeps the ones it voted on, whatever the lecture says by now.
export function voteView({ settings, state, people }: Ballot): VoteView {
  const counts = tally(settings.options, people.values());
  const options = settings.options.map(({ text }, index) => ({ text, count: counts[index] ?? 0 }));
  return { open: state.open, total: people.size, options };
}

export const TOO_LATE = 'That came too late to count.';

export function castVote({ settings, state }: Ballot, option: number): { mine: number } | Refused {
  if (!state.open) return refuse(TOO_LATE);
  if (!settings.options[option]) return refuse('That is not one of the options.');
  return { mine: option };
}

export function voteResults(ballot: Ballot): ResultRow[] {
  return voteView(ballot).options.map(({ text, count }) => ({ label: text, count }));
}

export function voteMarks({ settings, people }: Ballot): Map<string, Mark> {
  return new Map(
    Array.from(people, ([person, option]) => [person, { text: settings.options[option]?.text ?? '' }]),
  );
}

export function rehearseVote({ view, own, random }: Voter): { action: string; input: unknown } | undefined {
  if (!view.open || own !== undefined) return undefined;
  return { action: 'vote', input: { option: Math.floor(random() ** 1.4 * view.options.length) } };
}

export default defineActivity({
  settings: z.object({
    options: z.array(option).check(z.minLength(2), z.maxLength(MOST_OPTIONS)),
    // Only so that a changed picture begins a new round.
    pictures: z.optional(z.array(z.string())),
  }),
  state: z.object({ open: z._default(z.boolean(), true), step: z._default(z.int(), 0) }),
  mine: z.int(),
  actions: {
    vote: {
      by: 'student',
      input: z.object({ option: z.int() }),
      apply: (ballot, { option }) => castVote(ballot, option),
    },
    setOpen: {
      by: 'presenter',
      input: z.object({ open: z.boolean() }),
      apply: (_context, { open }) => ({ state: { open } }),
    },
  },
  // Only a vote on the spot has a step, which closes it.
  shown: ({ state }, step) => (step === state.step ? undefined : { state: { step, open: step === 0 } }),
  views: { student: voteView, screen: voteView, presenter: voteView },
  asking: ({ state }) => state.open,
  results: voteResults,
  marks: voteMarks,
  rehearse: rehearseVote,
});
