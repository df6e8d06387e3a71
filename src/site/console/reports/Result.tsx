import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ResultRow } from '../../../room/activity.ts';
import type { RoundResult } from '../../../room/api/types.ts';
import { Bars } from '../../../ui/Bars.tsx';
import { Typeset } from '../../page/Typeset.tsx';

const FIRST_ROWS = 10;
const MORE_ROWS = 100;

interface Props {
  result: RoundResult;
  /** The keys of the rows to publish. */
  chosen: ReadonlySet<string>;
  onChoose: (chosen: ReadonlySet<string>) => void;
}

export function rowKey({ activity, round }: RoundResult, { label }: ResultRow): string {
  return `${activity} ${round} ${label}`;
}

/** Rows that students wrote. Each stays private unless it is ticked. */
function Written({ result, chosen, onChoose }: Props): JSX.Element {
  const [limit, setLimit] = useState(FIRST_ROWS);
  const written = result.rows.filter(({ items }) => items);
  const rows = written.slice(0, limit);
  const isChosen = (row: ResultRow): boolean => chosen.has(rowKey(result, row));
  const allChosen = rows.every(isChosen);

  function choose(some: ResultRow[], on: boolean): void {
    const next = new Set(chosen);
    for (const row of some) next[on ? 'add' : 'delete'](rowKey(result, row));
    onChoose(next);
  }

  return (
    <>
      <ul class="report-written">
        {rows.map((row) => (
          <li key={row.items?.[0]}>
            <label>
              <input type="checkbox" checked={isChosen(row)} onChange={() => choose([row], !isChosen(row))} />
              <bdi class="user-text">{row.label}</bdi>
            </label>
            {row.correct && <span class="badge good">✓ Right</span>}
            <b>{row.count}</b>
          </li>
        ))}
      </ul>
      <div class="row">
        {/* Only rows in sight are ticked together, so nothing is published unread. */}
        <button
          type="button"
          class="button small"
          onClick={() => choose(allChosen ? written : rows, !allChosen)}
        >
          {allChosen ? 'Untick all' : 'Tick these to publish'}
        </button>
        {written.length > limit && (
          <button type="button" class="button small" onClick={() => setLimit(limit + MORE_ROWS)}>
            Show more ({written.length - limit} left)
          </button>
        )}
      </div>
    </>
  );
}

export function Result(props: Props): JSX.Element {
  const { title, prompt, round, participants, rows } = props.result;
  const tallied = rows.filter(({ items }) => !items);
  return (
    <div class="stack report-result">
      <h4 class="user-text">
        <Typeset text={title} />{' '}
        <small class="muted">
          Round {round} · {participants} took part
        </small>
      </h4>
      {prompt && <p class="muted user-text report-prompt">{prompt}</p>}
      {tallied.length > 0 && <Bars rows={tallied} total={participants} />}
      {tallied.length < rows.length && <Written {...props} />}
    </div>
  );
}
