import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { Provenance, Summary } from '../lib/spike-run/Parts.tsx';
import { useRun } from '../lib/spike-run/use-run.ts';
import { OpenOrClose, Tally } from 'lectern/widgets/vote/Controls';
import type keep from './activity.ts';
import { SwapRun } from './SwapRun.tsx';

export default function KeepConsole(props: ConsoleProps<typeof keep>): JSX.Element {
  const { view, act } = props;
  const run = useRun(view.run, props);
  return (
    <div class="stack">
      <Tally view={view} />
      <div class="row">
        <OpenOrClose view={view} act={act} />
        <SwapRun view={view} act={act} />
        <Provenance run={run} />
      </div>
      {run.sides.map((side) => (
        <div class="card spike-account">
          <Summary run={run} side={side} />
        </div>
      ))}
    </div>
  );
}
