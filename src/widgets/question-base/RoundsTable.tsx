import { percent } from 'lectern/ui';
import type { ComponentChildren, JSX } from 'preact';
import type { Tally } from './kind.ts';
import './results.css';

interface Rounds<Summary> {
  latest: Summary;
  before: Summary | null;
}

/** A solution's summaries, oldest first. A round that stands alone needs no name. */
export function roundsOf<Summary>({
  latest,
  before,
}: Rounds<Summary>): { name?: string; summary: Summary }[] {
  if (!before) return [{ summary: latest }];
  return [
    { name: 'First round', summary: before },
    { name: 'After talking', summary: latest },
  ];
}

/** The share that was right, and how talking changed it. */
export function Score(props: { standing: Tally; standingBefore?: Tally; did: string }): JSX.Element {
  const { standing, standingBefore: before, did } = props;
  if (standing.total === 0) return <p class="question-score">No answers.</p>;
  return (
    <p class="question-score">
      <b>{percent(standing.right, standing.total)}</b> {did} ({standing.right} of {standing.total})
      {before && `, from ${percent(before.right, before.total)} before talking`}
    </p>
  );
}

/** `share` is from 0 to 1. Not everyone answers twice, so it is the shares that can be compared. */
interface Cell {
  text: ComponentChildren;
  share: number;
}

export interface Row<Summary> {
  key: string | number;
  label: ComponentChildren;
  right?: boolean;
  cell: (summary: Summary) => Cell;
}

export function countCell(count: number, total: number): Cell {
  const text = (
    <>
      {count} <span class="question-share">({percent(count, total)})</span>
    </>
  );
  return { text, share: count / Math.max(1, total) };
}

interface Props<Summary> {
  solution: Rounds<Summary>;
  rows: Row<Summary>[];
  /** What the rows are. */
  corner?: string;
  /** What the figures are, for a round that stands alone. */
  heading?: string;
  class?: string;
}

/** A bar for each row and each round. */
export function RoundsTable<Summary>({
  solution,
  rows,
  corner,
  heading,
  ...props
}: Props<Summary>): JSX.Element {
  const rounds = roundsOf(solution);
  return (
    <table class={`question-rounds ${props.class ?? ''}`} data-rounds={rounds.length}>
      <thead>
        <tr>
          <td>{corner}</td>
          {rounds.map(({ name }) => (
            <th scope="col">{name ?? heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, label, right, cell }) => (
          <tr key={key} data-right={right}>
            <th scope="row" class="user-text">
              {label}
            </th>
            {rounds.map(({ name, summary }) => {
              const { text, share } = cell(summary);
              return (
                <td data-round={name}>
                  <div>
                    <span>{text}</span>
                    <span class="question-track" style={{ '--share': share }} />
                  </div>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
