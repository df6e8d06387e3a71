import { defineActivity } from 'lectern/activity';
import * as z from 'zod/mini';
import { showTime } from '../lib/transports/figures.ts';
import { LANE_TITLES } from '../lib/transports/lane.ts';
import { INTERVALS, inTime, median, MOST_SEATS, RACE_LANES, type RaceLane, type Result } from './heat.ts';

const count = z.int().check(z.nonnegative());

const result = z.object({
  id: count,
  lasted: count,
  lanes: z
    .array(
      z.object({
        lane: z.enum(RACE_LANES),
        phones: count,
        times: z.array(count).check(z.maxLength(MOST_SEATS)),
        requests: count,
        bytes: count,
        held: count,
      }),
    )
    .check(z.length(RACE_LANES.length)),
});

export const settings = z.object({
  /** How long a polling phone waits between polls, in ms. */
  interval: z._default(z.int().check(z.gte(INTERVALS.least), z.lte(INTERVALS.most)), INTERVALS.usual),
});

interface Rounds {
  state: { result?: Result };
  earlier: readonly { state: { result?: Result } }[];
}

export interface RaceView {
  result?: Result;
  /** The newest heat on record, even if a reset has cleared it from the screen. */
  recorded: number;
}

export interface LaneSummary {
  lane: RaceLane;
  phones: number;
  inTime: number;
  median?: number;
}

function view({ state, earlier }: Rounds): RaceView {
  const ids = [state, ...earlier.map((round) => round.state)].map(({ result }) => result?.id ?? 0);
  return { result: state.result, recorded: Math.max(...ids) };
}

function summarise({ state }: Rounds): LaneSummary[] {
  return (state.result?.lanes ?? [])
    .filter(({ phones }) => phones > 0)
    .map(({ lane, phones, times }) => ({ lane, phones, inTime: inTime(times), median: median(times) }));
}

// The race itself runs in its service. The class keeps only each heat's result, in a round of its own.
export default defineActivity({
  settings,
  state: z.object({ result: z.optional(result) }),
  actions: {
    record: {
      by: 'presenter',
      input: result,
      apply(context, heat) {
        if (heat.id <= view(context).recorded) return {};
        return context.state.result ? { nextRound: { result: heat } } : { state: { result: heat } };
      },
    },
  },
  views: { student: (context) => ({ summary: summarise(context) }), screen: view, presenter: view },
  participants: (context) => summarise(context).reduce((sum, { phones }) => sum + phones, 0),
  results: (context) =>
    summarise(context).map(({ lane, phones, inTime, median }) => ({
      label: `${LANE_TITLES[lane]}: within a second, of ${phones} (median ${showTime(median)})`,
      count: inTime,
      outOf: phones,
      noun: 'phone',
    })),
});
