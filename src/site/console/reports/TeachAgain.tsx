import type { JSX } from 'preact';
import type { Report } from '../../../room/api/types.ts';
import { Bars } from '../../../ui/Bars.tsx';
import { percent } from '../../../ui/percent.ts';
import { Typeset } from '../../page/Typeset.tsx';
import { commonestMistake, discussions, missed, type Scored, shareRight } from './teach-again.ts';

const percentRight = ({ score }: Scored): string => percent(score.right, score.answered);

function Missed({ result }: { result: Scored }): JSX.Element {
  const { title, score } = result;
  const mistake = commonestMistake(result);
  return (
    <li>
      <b data-tone={shareRight(result) < 0.5 ? 'bad' : 'warn'}>
        {percentRight(result)} <small>right</small>
      </b>
      <div class="user-text">
        <strong>
          <Typeset text={title} />
        </strong>
        <small class="muted">
          {score.answered - score.right} of {score.answered} got it wrong
          {score.turned && ', after discussion'}.
          {mistake && (
            <>
              {' '}
              Commonest mistake:{' '}
              <bdi>
                <Typeset text={mistake.label} />
              </bdi>{' '}
              ({mistake.count})
            </>
          )}
        </small>
      </div>
    </li>
  );
}

function Discussed({ before, after }: { before: Scored; after: Scored }): JSX.Element {
  const change = Math.round(100 * shareRight(after)) - Math.round(100 * shareRight(before));
  return (
    <li>
      <b data-tone={change > 0 ? 'good' : 'bad'}>
        {change > 0 ? `+${change}` : String(change).replace('-', '−')} <small>points</small>
      </b>
      <div class="user-text">
        <strong>
          <Typeset text={after.title} />
        </strong>
        <small class="muted">
          From {percentRight(before)} right to {percentRight(after)}. {after.score.turned?.right} changed to
          the right answer, and {after.score.turned?.wrong} away from it.
        </small>
      </div>
    </li>
  );
}

export function TeachAgain({ report: { results, lost, joined } }: { report: Report }): JSX.Element {
  const [hardest, talkedOver] = [missed(results), discussions(results)];
  const wasAsked = results.some(({ score }) => score);
  return (
    <>
      <h3>What to teach again</h3>
      <h4>Questions that many got wrong</h4>
      {hardest.length === 0 ? (
        <p class="muted">
          {wasAsked
            ? 'At least 70% got every question right.'
            : 'Nobody answered a question that has a right answer.'}
        </p>
      ) : (
        <ol class="report-figures">
          {hardest.map((result) => (
            <Missed key={result.activity} result={result} />
          ))}
        </ol>
      )}

      {talkedOver.length > 0 && (
        <>
          <h4>What discussion changed</h4>
          <ul class="report-figures">
            {talkedOver.map(([before, after]) => (
              <Discussed key={`${after.activity} ${after.round}`} before={before} after={after} />
            ))}
          </ul>
        </>
      )}

      <h4>Where people were lost</h4>
      {lost.length === 0 ? (
        <p class="muted">Nobody said that they were lost.</p>
      ) : (
        <Bars
          rows={lost.map(({ title, count }) => ({ label: title, count })).sort((a, b) => b.count - a.count)}
          total={joined}
          noun="student"
        />
      )}
    </>
  );
}
