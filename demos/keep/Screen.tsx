import type { ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Account, Heading, Provenance } from '../lib/spike-run/Parts.tsx';
import type { Run } from '../lib/spike-run/report.ts';
import { useRun } from '../lib/spike-run/use-run.ts';
import { figures, isRecorded } from '../lib/spike-run/words.ts';
import { Controls, Tally, Turnout } from 'lectern/widgets/vote/Controls';
import type keep from './activity.ts';
import { App } from './App.tsx';
import { Diff } from './Diff.tsx';
import './keep.css';
import { STEPS } from './steps.ts';
import { SwapRun } from './SwapRun.tsx';
import { useClicker } from './use-clicker.ts';
import { Winner } from './Winner.tsx';

type Pane = 'Apps' | 'Logs' | 'Reports' | 'Diffs' | 'Winner';

/** One for each step. Running apps come first. Without any, the reports do, and the logs stand in. */
function panesOf(run: Run): Pane[] {
  const opening: Pane[] = run.sides.some(({ phase }) => phase === 'running')
    ? ['Apps', 'Reports']
    : ['Reports', 'Logs'];
  return [...opening, 'Diffs', 'Diffs', 'Winner'];
}

export default function KeepScreen(props: ScreenProps<typeof keep>): JSX.Element {
  const { view, step, goToStep, place, active, presenting } = props;
  const run = useRun(view.run, props);
  const root = useRef<HTMLDivElement>(null);
  useClicker(root);
  // The starter is made to fit two tabs in a column. Another app may want the whole width.
  const [chosenTabs, chooseTabs] = useState<number>();
  const tabs = chosenTabs ?? (run.source === 'prepared' ? 2 : 1);

  const printed = place === 'print';
  const panes = panesOf(run);
  // The console's preview of the next slide is at its last step, where there is no winner to show yet.
  const previewed = !active && view.open && step === STEPS.winner;
  const pane = printed || previewed ? 'Reports' : panes[step];
  const troubled = run.sides.some(({ phase }) => phase !== 'running' && phase !== 'stopped');

  return (
    <div class="keep" data-place={place} ref={root} tabIndex={-1}>
      <div class="row keep-bar">
        <div class="row keep-panes">
          {printed && <span class="muted">The class compares the two, and votes on which to keep.</span>}
          {[...new Set(printed ? [] : panes)].map((name) => (
            <button
              type="button"
              aria-current={name === pane}
              onClick={() => goToStep?.(panes.indexOf(name))}
            >
              {name}
            </button>
          ))}
        </div>
        <Provenance run={run} />
      </div>

      {pane === 'Winner' ? (
        <Winner view={{ ...view, run }} />
      ) : (
        <div class="keep-sides">
          {run.sides.map((side) => (
            <div class="keep-side" key={`${run.id} ${side.name}`}>
              <Heading side={side} />
              {(pane === 'Apps' || pane === 'Logs') && (
                <App run={run} side={side} tabs={active ? tabs : 0} presenting={presenting} />
              )}
              {pane === 'Diffs' && <Diff side={side} turning={active && step === STEPS.moreDiffs} />}
              {pane === 'Reports' && (
                <div class="card keep-report" data-long={[side.problem, ...side.account].join().length > 240}>
                  <Account side={side} />
                  <p class="muted">{figures(run, side)}</p>
                </div>
              )}
            </div>
          ))}
        </div>
      )}

      {!printed && pane !== 'Diffs' && pane !== 'Logs' && <Tally view={view} />}
      {!printed && (
        <div class="row keep-bar">
          <Turnout view={view} />
          <div class="row">
            {pane === 'Apps' && (
              <button type="button" class="button small" onClick={() => chooseTabs(tabs === 1 ? 2 : 1)}>
                {tabs === 1 ? 'Two tabs each' : 'One tab each'}
              </button>
            )}
            {presenting && (troubled || isRecorded(run)) && <SwapRun {...props} />}
            {presenting && <Controls {...props} />}
          </div>
        </div>
      )}
    </div>
  );
}
