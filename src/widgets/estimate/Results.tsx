import type { JSX } from 'preact';
import type { ResultsProps } from '../question-base/props.ts';
import { roundsOf, Score } from '../question-base/RoundsTable.tsx';
import { positionOn, ticksOf, type Axis } from './axis.ts';
import type { Distribution } from './distribution.ts';
import { rightInWords, type Estimate } from './marking.ts';
import { formatNumber, scientific } from './numbers.ts';
import './estimate.css';

const LONG_LABEL = 5;

const longest = (labels: string[]): number => Math.max(...labels.map(({ length }) => length));
const clamped = (axis: Axis, value: number): number => Math.max(0, Math.min(1, positionOn(axis, value)));

/** If one label needs a power of ten, they all get one, unless that would be longer. */
function labelsOf(axis: Axis): string[] {
  const ticks = ticksOf(axis);
  const plain = ticks.map((tick) => formatNumber(tick));
  const short = ticks.map((tick) => (tick === 0 ? '0' : scientific(tick)));
  return longest(plain) > LONG_LABEL && longest(short) < longest(plain) ? short : plain;
}

function Bar({ count, right = 0, tallest }: { count: number; right?: number; tallest: number }): JSX.Element {
  const style = { '--height': count / (tallest || 1), '--right': right / (count || 1) };
  return <span class="estimate-bar" data-empty={count === 0} style={style} />;
}

/** The bars in words, for a screen reader. */
function describe({ total, counts, axis, lower, higher }: Distribution): string {
  const ticks = ticksOf(axis).map((tick) => formatNumber(tick));
  const binsPerTick = (axis.bins - 1) / (ticks.length - 1);
  const near = ticks.map((tick, index) => {
    const bins = counts.filter((_, bin) => Math.round(bin / binsPerTick) === index);
    return [bins.reduce((sum, count) => sum + count, 0), `near ${tick}`] as const;
  });
  const parts = [[lower, 'lower'] as const, ...near, [higher, 'higher'] as const].filter(
    ([count]) => count > 0,
  );
  return [`Histogram of ${total}`, ...parts.map((part) => part.join(' '))].join(', ');
}

export function Results({ question: { unit }, solution, own }: ResultsProps<Estimate>): JSX.Element {
  const { right } = solution;
  const { axis } = solution.latest;
  const rounds = roundsOf(solution);
  const summaries = rounds.map(({ summary }) => summary);
  // Not everyone answers twice, so the rounds share a scale of shares.
  const tallestShare = Math.max(
    ...summaries.map(({ counts, lower, higher, total }) => Math.max(...counts, lower, higher) / (total || 1)),
  );
  const hasLower = summaries.some(({ lower }) => lower > 0);
  const hasHigher = summaries.some(({ higher }) => higher > 0);
  const labels = labelsOf(axis);
  const marks = {
    '--answer': clamped(axis, right.value),
    '--from': clamped(axis, right.value - right.within),
    '--to': clamped(axis, right.value + right.within),
  };

  return (
    <div
      class="question-results estimate-results"
      style={marks}
      data-lower={hasLower}
      data-higher={hasHigher}
    >
      <div class="estimate-heading">
        <p class="estimate-answer">
          Answer: <bdi>{rightInWords(right, unit)}</bdi>
        </p>
        <Score {...solution} did="right" />
      </div>
      {rounds.map(({ name, summary }) => {
        const { counts, rightCounts, lower, higher, median, total } = summary;
        const tallest = tallestShare * total;
        return (
          <div class="estimate-round">
            <p class="estimate-caption">
              {name && <b>{name}</b>}
              {median !== null && <span class="estimate-median">Median {formatNumber(median, unit)}</span>}
              {lower > 0 && (
                <span>
                  {lower} fell below {labels[0]}
                </span>
              )}
              {higher > 0 && (
                <span>
                  {higher} went above {labels.at(-1)}
                </span>
              )}
            </p>
            <div class="estimate-chart" role="img" aria-label={describe(summary)}>
              {hasLower && <Bar count={lower} tallest={tallest} />}
              <div class="estimate-bins">
                {counts.map((count, bin) => (
                  <Bar count={count} right={rightCounts[bin]} tallest={tallest} />
                ))}
                {median !== null && (
                  <span class="estimate-median" style={{ '--at': clamped(axis, median) }} />
                )}
                {own && summary === solution.latest && (
                  <span class="estimate-own" style={{ '--at': clamped(axis, own.value) }}>
                    <b>You</b>
                  </span>
                )}
              </div>
              {hasHigher && <Bar count={higher} tallest={tallest} />}
            </div>
            <p class="estimate-ticks" aria-hidden="true" data-long={longest(labels) > LONG_LABEL}>
              {ticksOf(axis).map((tick, index) => (
                <span style={{ '--at': positionOn(axis, tick) }}>{labels[index]}</span>
              ))}
            </p>
          </div>
        );
      })}
    </div>
  );
}
