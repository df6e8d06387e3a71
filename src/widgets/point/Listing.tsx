import { OptionText, percent } from 'lectern/ui';
import type { JSX } from 'preact';
import type { Solution } from '../question-base/kind.ts';
import { roundsOf } from '../question-base/RoundsTable.tsx';
import type { Point } from './marking.ts';
import './listing.css';

/** Numbered lines. With a solution, each is shaded by how many chose it. */
export function Listing({ lines, solution }: { lines: string[]; solution?: Solution<Point> }): JSX.Element {
  const rounds = solution ? roundsOf(solution) : [];
  const counts = solution?.latest.counts ?? [];
  const most = Math.max(1, ...counts);
  return (
    <ol class="point-listing" data-rounds={rounds.length}>
      {lines.map((text, index) => {
        const isRight = solution?.right.includes(index + 1);
        const shares = rounds.map(({ summary }) => percent(summary.counts[index] ?? 0, summary.total));
        const wasChosen = isRight || rounds.some(({ summary }) => summary.counts[index]);
        return (
          <li class="point-line" data-right={isRight} style={{ '--heat': (counts[index] ?? 0) / most }}>
            <span class="point-number">{index + 1}</span> <OptionText text={text} />
            {wasChosen && (
              <b class="point-share">
                {isRight && (
                  <span>
                    ✓<span class="visually-hidden"> Right,</span>{' '}
                  </span>
                )}
                {shares.join(' → ')}
              </b>
            )}
          </li>
        );
      })}
    </ol>
  );
}
