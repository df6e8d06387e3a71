/** A round's estimates as a histogram, and as lines of the report. */
import type { ResultRow } from 'lectern/activity';
import { countRight } from '../question-base/answers.ts';
import { groupBy } from '../question-base/group-by.ts';
import type { MarkedAnswer, SummaryContext } from '../question-base/kind.ts';
import { axisFor, positionOn, ticksOf, type Axis } from './axis.ts';
import { rightInWords, type Estimate } from './marking.ts';
import { formatNumber } from './numbers.ts';

type Answers = MarkedAnswer<Estimate>[];

export interface Distribution {
  total: number;
  right: number;
  median: number | null;
  axis: Axis;
  /** How many are in each bin, and how many of those are right. */
  counts: number[];
  rightCounts: number[];
  /** How many are off each end of the axis. */
  lower: number;
  higher: number;
}

const sortedValues = (answers: Answers): number[] =>
  answers.map(({ answer }) => answer.value).sort((a, b) => a - b);

function medianOf(sorted: number[]): number | null {
  const [below, above] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return below === undefined || above === undefined ? null : (below + above) / 2;
}

export function distributionOf(answers: Answers, { all, right }: SummaryContext<Estimate>): Distribution {
  const axis = axisFor(sortedValues(all), right);
  const binned = groupBy(answers, ({ answer }) => {
    const bin = Math.floor(positionOn(axis, answer.value) * axis.bins);
    return Math.max(-1, Math.min(axis.bins, bin));
  });
  const bins = Array.from({ length: axis.bins }, (_, bin) => binned.get(bin) ?? []);
  return {
    total: answers.length,
    right: countRight(answers),
    median: medianOf(sortedValues(answers)),
    axis,
    counts: bins.map((bin) => bin.length),
    rightCounts: bins.map(countRight),
    lower: binned.get(-1)?.length ?? 0,
    higher: binned.get(axis.bins)?.length ?? 0,
  };
}

/** From low to high. Wrong answers are grouped between the axis's labels, and named by the least and most of each group. */
export function estimateResults(
  answers: Answers,
  { question, right }: SummaryContext<Estimate>,
): ResultRow[] {
  const ticks = ticksOf(axisFor(sortedValues(answers), right));
  const wrong = sortedValues(answers.filter((marked) => !marked.right));
  function rowsOf(values: number[]): ResultRow[] {
    const groups = groupBy(values, (value) => ticks.findLastIndex((tick) => tick <= value));
    return [...groups.values()].map((group) => {
      const [least = 0, most = 0] = [group[0], group.at(-1)];
      const label = `${least < most ? `${formatNumber(least)} to ` : ''}${formatNumber(most, question.unit)}`;
      return { label, count: group.length, noun: 'answer', correct: false };
    });
  }
  return [
    ...rowsOf(wrong.filter((value) => value < right.value)),
    { label: rightInWords(right, question.unit), count: countRight(answers), noun: 'answer', correct: true },
    ...rowsOf(wrong.filter((value) => value > right.value)),
  ];
}
