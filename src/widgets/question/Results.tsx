import { Bars, OptionText, plural } from 'lectern/ui';
import type { JSX } from 'preact';
import type { Solution, Tally } from './activity.ts';
import './results.css';

function Share({ tally, option }: { tally: Tally; option: number }): JSX.Element {
  const count = tally.counts[option] ?? 0;
  // Not everyone answers twice, so it is the shares that can be compared.
  const share = count / Math.max(1, tally.total);
  return (
    <td>
      {plural(count, 'vote')} <span class="question-share">({Math.round(share * 100)}%)</span>
      <span class="question-track" style={{ '--share': share }} />
    </td>
  );
}

/** One round as bars, or two side by side. */
export function Results({ options, solution }: { options: string[]; solution: Solution }): JSX.Element {
  const { right, latest, before } = solution;
  if (!before) {
    const rows = options.map((label, index) => ({
      label,
      count: latest.counts[index] ?? 0,
      correct: right.includes(index),
    }));
    return <Bars rows={rows} total={latest.total} />;
  }
  return (
    <table class="question-rounds">
      <thead>
        <tr>
          <td />
          <th scope="col">First round</th>
          <th scope="col">After talking</th>
        </tr>
      </thead>
      <tbody>
        {options.map((text, option) => (
          <tr key={option} data-right={right.includes(option)}>
            <th scope="row" class="user-text">
              <OptionText text={text} />
              <span class="visually-hidden">:</span>{' '}
              {right.includes(option) && <span class="badge good">✓ Right</span>}
            </th>
            <Share tally={before} option={option} />
            <Share tally={latest} option={option} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
