import { Bars, OptionText, percent, plural } from 'lectern/ui';
import type { JSX } from 'preact';
import { RightBadge } from '../question-base/Feedback.tsx';
import type { ResultsProps } from '../question-base/props.ts';
import { RoundsTable, type Row } from '../question-base/RoundsTable.tsx';
import type { MultipleChoice } from './marking.ts';
import './options.css';

/** One round as bars, or two side by side. */
export function Results({ question: { options }, solution }: ResultsProps<MultipleChoice>): JSX.Element {
  const { right, latest, before } = solution;
  if (!before) {
    const rows = options.map((label, index) => ({
      label,
      count: latest.counts[index] ?? 0,
      correct: right.includes(index),
    }));
    return <Bars rows={rows} total={latest.total} />;
  }
  const rowOf = (text: string, option: number): Row<MultipleChoice['summary']> => ({
    key: option,
    right: right.includes(option),
    label: (
      <>
        <OptionText text={text} />
        <span class="visually-hidden">:</span> {right.includes(option) && <RightBadge />}
      </>
    ),
    cell({ counts, total }) {
      const count = counts[option] ?? 0;
      const share = count / Math.max(1, total);
      const text = (
        <>
          <span class="question-votes">{plural(count, 'vote')}</span>{' '}
          <span class="question-share">({percent(count, total)})</span>
        </>
      );
      return { text, share };
    },
  });
  return <RoundsTable class="question-lettered" solution={solution} rows={options.map(rowOf)} />;
}
