import type { JSX } from 'preact';
import { OptionText } from './OptionText.tsx';
import { percent } from './percent.ts';
import { plural } from './plural.ts';

export interface BarRow {
  label: string;
  count: number;
  /** What its share is of, if not the total. */
  outOf?: number;
  /** Set on every row once there is a right answer to show. */
  correct?: boolean;
  /** What it counts, if not votes. */
  noun?: string;
}

interface Props {
  rows: BarRow[];
  /** What the shares are of. By default, the sum of the counts. */
  total?: number;
  noun?: string;
}

/** A tally as bars that grow, each of which reads as text: "Polling: 12 votes". */
export function Bars({ rows, total, noun = 'vote' }: Props): JSX.Element {
  const whole = total ?? rows.reduce((sum, { count }) => sum + count, 0);
  const most = Math.max(...rows.map(({ count }) => count));
  return (
    <ul class="bars">
      {rows.map(({ label, count, outOf = whole, correct, noun: counted = noun }) => {
        const share = outOf > 0 ? count / outOf : 0;
        return (
          <li data-correct={correct} data-leading={count > 0 && count === most}>
            <span class="bars-text user-text">
              <OptionText text={label} />
              <span>: </span>
              <b>{plural(count, counted)}</b>
            </span>
            {correct && <span class="badge good">✓ Right</span>}
            <span class="bars-share">{percent(count, outOf)}</span>
            <span class="bars-track" style={{ '--share': share }} />
          </li>
        );
      })}
    </ul>
  );
}
