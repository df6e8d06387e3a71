import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSteadyList } from '../board/use-steady-list.ts';
import { RightBadge } from '../question-base/Feedback.tsx';
import type { ResultsProps } from '../question-base/props.ts';
import { countCell, RoundsTable, Score, type Row } from '../question-base/RoundsTable.tsx';
import type { Group, Groups } from './groups.ts';
import type { ShortAnswer } from './marking.ts';
import { useRowsThatFit } from './rows-that-fit.ts';
import './short-answer.css';

type Props = ResultsProps<ShortAnswer>;

/** The console's list starts short, so that the notes below it are within reach. */
const FIRST_ROWS = 8;

function Actions({ group, presenter }: { group: Group } & Pick<Props, 'presenter'>): JSX.Element | null {
  const { id, key, text, right } = group;
  if (!presenter || id === undefined) return null;
  const accept = right ? 'Undo accept' : 'Accept';
  return (
    <span class="short-answer-actions">
      <button
        type="button"
        aria-label={`${accept} ${text}`}
        onClick={() => presenter.act('accept', { key, on: !right })}
      >
        {accept}
      </button>
      <button
        type="button"
        aria-label={`Hide ${text}`}
        onClick={() =>
          presenter.link?.command({ name: 'moderate', activity: presenter.id, id, status: 'hidden' })
        }
      >
        Hide
      </button>
    </span>
  );
}

export function Results({ solution, presenter }: Props): JSX.Element {
  const { latest, before } = solution;
  const [expanded, setExpanded] = useState(false);
  const { list, hold } = useSteadyList(latest.groups.map((group) => ({ id: group.key, group })));
  const [box, fitting] = useRowsThatFit(FIRST_ROWS);
  const groups = list.slice(0, expanded ? undefined : fitting).map(({ group }) => group);

  const countOf = (summary: Groups, key: string): number =>
    summary.groups.find((group) => group.key === key)?.count ?? 0;
  const othersIn = (summary: Groups): number =>
    groups.reduce((left, { key }) => left - countOf(summary, key), summary.total);
  const rows = groups.map((group): Row<Groups> => ({
    key: group.key,
    right: group.right,
    label: (
      <div>
        <bdi>{group.text}</bdi> {group.right && <RightBadge />}
        <Actions group={group} presenter={presenter} />
      </div>
    ),
    cell: (summary) => countCell(countOf(summary, group.key), summary.total),
  }));
  if (othersIn(latest) > 0 || (before && othersIn(before) > 0)) {
    const label = <span class="muted">Other answers</span>;
    rows.push({ key: '', label, cell: (summary) => countCell(othersIn(summary), summary.total) });
  }

  return (
    <div ref={box} class="question-results short-answer-results" onPointerMove={hold}>
      <Score {...solution} did="right" />
      <RoundsTable class="question-compact" solution={solution} rows={rows} heading="Answers" />
      {list.length > FIRST_ROWS && (
        <button type="button" class="button small" onClick={() => setExpanded(!expanded)}>
          {expanded ? 'Show fewer' : `Show ${list.length - FIRST_ROWS} more`}
        </button>
      )}
    </div>
  );
}
