import type { JSX } from 'preact';
import { useNow } from '../hooks.ts';
import {
  isDated,
  standing,
  whenForReader,
  whenInWords,
  zoneInWords,
  type Dated,
  type RadarDeadline,
  type Standing,
} from './dates.ts';
import { TimeLine } from './TimeLine.tsx';
import './radar.css';

export interface RadarProps {
  deadlines: RadarDeadline[];
  timeZone: string;
  lectures: { title: string; at: number }[];
  /** The calendar feed's address. */
  feedUrl?: string;
  /** It is for a PDF, which will be read on another day and in another place. */
  printed?: boolean;
}

const UNDATED = { state: 'undated', words: 'No single date' };

/** A course's deadlines on a time line, with how long is left for each. */
export function Radar({ deadlines, timeZone, lectures, feedUrl, printed }: RadarProps): JSX.Element {
  // A build has no today: its own would go stale.
  const now = useNow(30_000, printed ? () => 0 : Date.now) || undefined;
  const readerZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const dated = deadlines.filter(isDated).toSorted((one, other) => one.at - other.at);
  const standingOf = (deadline: Dated): Standing | undefined =>
    now ? standing(deadline, now, timeZone) : undefined;
  // An entry with no date stays where the course listed it, and the others fill in by date.
  const byDate = dated.values();
  const listed = deadlines.map((deadline) => (isDated(deadline) && byDate.next().value) || deadline);

  return (
    <div class="radar">
      {dated.length > 0 && (
        <TimeLine
          pins={dated.map((deadline) => ({ at: deadline.at, state: standingOf(deadline)?.state }))}
          lectures={lectures.toSorted((one, other) => one.at - other.at)}
          now={now}
          timeZone={timeZone}
        />
      )}
      <ul class="radar-list">
        {listed.map((deadline, index) => {
          const { state, words } = (isDated(deadline) ? standingOf(deadline) : UNDATED) ?? {};
          const forReader = now && isDated(deadline) && whenForReader(deadline, timeZone, readerZone);
          return (
            <li key={index} data-state={state}>
              <span class="radar-standing">
                {isDated(deadline) && (
                  <span class="radar-number" aria-hidden="true">
                    {dated.indexOf(deadline) + 1}
                  </span>
                )}
                {words}
              </span>
              <strong>
                {deadline.href && !printed ? <a href={deadline.href}>{deadline.title}</a> : deadline.title}
              </strong>
              {isDated(deadline) && (
                <time dateTime={new Date(deadline.at).toISOString()}>{whenInWords(deadline, timeZone)}</time>
              )}
              {forReader && <span class="radar-detail">Your time: {forReader}</span>}
              {deadline.detail && <span class="radar-detail">{deadline.detail}</span>}
            </li>
          );
        })}
      </ul>
      {dated.length > 0 && (
        <p class="radar-foot">
          <span>Dates are in {zoneInWords(timeZone)}.</span>
          {feedUrl && !printed && <a href={feedUrl}>Add to your calendar (.ics)</a>}
          {feedUrl && !printed && dated.length < deadlines.length && (
            <span>It leaves out what has no single date.</span>
          )}
        </p>
      )}
    </div>
  );
}
