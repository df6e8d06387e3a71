import type { JSX } from 'preact';
import type { Publication, RoundResult } from '../../room/api/types.ts';
import { Bars } from '../../ui/Bars.tsx';
import { plural } from '../../ui/plural.ts';
import { Typeset } from '../page/Typeset.tsx';

function Result({ result, rounds }: { result: RoundResult; rounds: number }): JSX.Element {
  const { title, round, participants, rows } = result;
  // A question's answers are a tally, even when students wrote them.
  const written = rows.some((row) => row.items && row.correct === undefined);
  return (
    <div class="card stack">
      <h3>
        <Typeset text={title} />
        {rounds > 1 && ` (round ${round})`}
      </h3>
      {written ? (
        <ul>
          {rows.map(({ label, count }) => (
            <li class="user-text">
              <bdi>{label}</bdi> {count > 0 && <span class="badge">{count}</span>}
            </li>
          ))}
        </ul>
      ) : (
        <Bars rows={rows} total={participants} />
      )}
      <p class="muted">{plural(participants, 'student')} took part.</p>
    </div>
  );
}

/** What a class said, as its lecturer chose to publish it. */
export function PublishedResults({
  publication,
  timeZone,
}: {
  publication: Publication;
  timeZone: string;
}): JSX.Element | null {
  const { results, startedAt, withheld, annotationsUpTo } = publication;
  // The lecturer may have published only ink.
  if (annotationsUpTo && results.length === 0 && !withheld) return null;
  const day = new Date(startedAt).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone });
  return (
    <section class="passage">
      <h2>What the class said</h2>
      <p class="muted">From the class of {day}, published by the lecturer without names.</p>
      {results.map((result) => (
        <Result
          result={result}
          rounds={results.filter(({ activity }) => activity === result.activity).length}
        />
      ))}
      {withheld && <p class="muted">Results of questions appear here once their answers do.</p>}
    </section>
  );
}
