import { plural } from 'lectern/ui';
import type { JSX } from 'preact';
import type { ResultsProps } from '../question-base/props.ts';
import { roundsOf, Score } from '../question-base/RoundsTable.tsx';
import { HeatMap } from './HeatMap.tsx';
import { Listing } from './Listing.tsx';
import type { Point } from './marking.ts';
import { Picture } from './Picture.tsx';

export function Results({ question: { lines, picture }, solution, own }: ResultsProps<Point>): JSX.Element {
  const { right, latest } = solution;
  return (
    <div class="question-results point-results">
      {right.length > 0 ? (
        <Score {...solution} did="right" />
      ) : (
        <p class="question-score">{plural(latest.total, 'answer')}</p>
      )}
      {picture ? (
        <div class="point-maps">
          {roundsOf(solution).map(({ name, summary }) => (
            <figure>
              <Picture picture={picture} right={right} pin={summary === latest ? own?.place : null}>
                <HeatMap spots={summary.spots} ratio={picture.ratio} />
              </Picture>
              {name && <figcaption>{name}</figcaption>}
            </figure>
          ))}
        </div>
      ) : (
        <Listing lines={lines} solution={solution} />
      )}
    </div>
  );
}
