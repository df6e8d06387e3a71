import { plural } from 'lectern/ui';
import type { JSX } from 'preact';
import { showBytes, showTime, UNMEASURED } from '../lib/transports/figures.ts';
import { LANE_TITLES } from '../lib/transports/lane.ts';
import {
  inTime,
  median,
  ONE_SECOND,
  RACE_LANES,
  type LaneResult,
  type RaceLane,
  type Result,
} from './heat.ts';

/** Steps of the golden ratio spread any number of dots evenly, and leave the earlier ones where they were. */
const SPREAD = 0.618034;

interface ChartProps {
  result?: Result;
  /** Shown until the heat knows who is racing. */
  seated?: Record<RaceLane, number>;
  interval: number;
  /** What one entrant is called. */
  entrant: string;
  /** A slide has room for the times or the costs. By default, both are shown. */
  only?: 'times' | 'costs';
}

function Dots({ times, span }: { times: number[]; span: number }): JSX.Element {
  return (
    <div class="race-track" aria-hidden="true" data-crowded={times.length > 12}>
      {times.map((ms, index) => (
        <i
          key={index}
          style={{ left: `${(ms / span) * 100}%`, top: `${15 + ((0.5 + index * SPREAD) % 1) * 70}%` }}
        />
      ))}
    </div>
  );
}

function figuresOf(lane: LaneResult | undefined, only: ChartProps['only']): Record<string, string | number> {
  // A lane that nobody was dealt has not been shown to be free.
  const used = lane?.phones || lane?.bytes ? lane : undefined;
  const times = {
    Median: showTime(median(lane?.times ?? [])),
    'In 1 s': lane?.phones ? `${inTime(lane.times)}/${lane.phones}` : UNMEASURED,
  };
  const costs = {
    Requests: used?.requests ?? UNMEASURED,
    Bytes: showBytes(used?.bytes),
    Held: lane?.phones ? lane.held : UNMEASURED,
  };
  return only ? { times, costs }[only] : { ...times, ...costs };
}

/** Each phone's arrival as a dot, against the one-second line, with what each lane cost the server. */
export function Chart({ result, seated, interval, entrant, only }: ChartProps): JSX.Element {
  const slowest = Math.max(ONE_SECOND, interval, ...(result?.lanes.flatMap(({ times }) => times) ?? []));
  const span = Math.ceil((slowest + 1) / 500) * 500;
  return (
    <div class="race-chart" style={{ '--second': `${(ONE_SECOND / span) * 100}%` }}>
      <div class="race-row race-heads" aria-hidden="true">
        <div class="race-axis">
          <span>0</span>
          <b>1 s</b>
          <span>{span / ONE_SECOND} s</span>
        </div>
        <div class="race-figures">
          {Object.keys(figuresOf(undefined, only)).map((name) => (
            <div key={name}>{name}</div>
          ))}
        </div>
      </div>
      {RACE_LANES.map((lane) => {
        const mine = result?.lanes.find((each) => each.lane === lane);
        const phones = mine?.phones || seated?.[lane];
        return (
          <div key={lane} class="race-row" role="group" aria-label={LANE_TITLES[lane]} data-lane={lane}>
            <p class="race-name">
              <b>{LANE_TITLES[lane]}</b>
              {phones !== undefined && <span class="muted">{plural(phones, entrant)}</span>}
            </p>
            <Dots times={mine?.times ?? []} span={span} />
            <dl class="race-figures">
              {Object.entries(figuresOf(mine, only)).map(([name, figure]) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{figure}</dd>
                </div>
              ))}
            </dl>
          </div>
        );
      })}
    </div>
  );
}
