import { OptionText, plural } from 'lectern/ui';
import type { JSX } from 'preact';
import type { ResultsProps } from '../question-base/props.ts';
import { countCell, RoundsTable, Score, type Row } from '../question-base/RoundsTable.tsx';
import type { Order } from './marking.ts';
import './order.css';

type Summary = Order['summary'];

function Placed({ place, text = '' }: { place: number; text?: string }): JSX.Element {
  return (
    <div>
      <span class="order-place">{place + 1}</span> <OptionText text={text} />
    </div>
  );
}

/** The class's own order, by mean place. Items that tie share a number. */
function rankingRows(items: string[], { means }: Summary): Row<Summary>[] {
  const meanOf = (item: number): number => means[item] ?? 0;
  const order = items.map((_, item) => item).sort((a, b) => meanOf(a) - meanOf(b));
  return order.map((item) => ({
    key: item,
    label: <Placed place={means.filter((mean) => mean < meanOf(item)).length} text={items[item]} />,
    cell({ means, total }) {
      const mean = means[item] ?? 0;
      return total > 0
        ? { text: mean.toFixed(1), share: (items.length + 1 - mean) / items.length }
        : { text: '–', share: 0 };
    },
  }));
}

function rightRows(items: string[], right: number[]): Row<Summary>[] {
  return right.map((item, place) => ({
    key: item,
    label: <Placed place={place} text={items[item]} />,
    cell: ({ inPlace, total }) => countCell(inPlace[place] ?? 0, total),
  }));
}

export function Results({ question: { items, code }, solution }: ResultsProps<Order>): JSX.Element {
  const { right, latest, before } = solution;
  const heading = right ? 'Put it here' : 'Mean place';
  return (
    <div class="question-results order-results" data-code={code} data-rank={!right}>
      {right ? (
        <Score {...solution} did="had the whole order right" />
      ) : (
        <p class="question-score">The class’s ranking, from {plural(latest.total, 'answer')}</p>
      )}
      <RoundsTable
        class="question-compact"
        solution={solution}
        rows={
          right ? rightRows(items, right) : rankingRows(items, latest.total > 0 ? latest : (before ?? latest))
        }
        corner={`${right ? 'The right order' : 'Ranking'}${before ? `, and ${right ? 'who put each there' : 'mean place'}` : ''}`}
        heading={heading}
      />
    </div>
  );
}
