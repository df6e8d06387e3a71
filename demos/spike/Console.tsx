import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type spike from './activity.ts';
import { Lanes } from './Lanes.tsx';
import { useRun } from '../lib/spike-run/use-run.ts';
import { isRecorded } from '../lib/spike-run/words.ts';

export default function SpikeConsole(props: ConsoleProps<typeof spike>): JSX.Element {
  const run = useRun(props.view.run, props);
  if (!isRecorded(run)) return <Lanes run={run} lines={2} />;
  return (
    <p>
      No spike has been run. In a second terminal, in the course’s folder, run <code>lectern spike</code>.
    </p>
  );
}
