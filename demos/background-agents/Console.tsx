import type { ConsoleProps } from 'lectern/ui';
import { Tally } from 'lectern/widgets/vote/Controls';
import type { JSX } from 'preact';
import { Provenance, RunView } from '../lib/agent-lab/RunView.tsx';
import type background from './activity.ts';
import { approvalIn } from './ballot.ts';
import { Decide, Steer } from './Controls.tsx';
import { Request } from './Request.tsx';
import { useSteeredRun } from './use-steered-run.ts';

const NEXT_CLICK = [
  'The next click starts the agent.',
  'The next click decides as the class votes. A tie denies.',
  'The next click sends the agent a message.',
  'Step back twice to run it again with a new vote.',
];

export default function BackgroundAgentsConsole(props: ConsoleProps<typeof background>): JSX.Element {
  const { view, step, refusal } = props;
  const { tree, failed, send } = useSteeredRun(props);
  const asked = approvalIn(tree);
  return (
    <div class="agent-lab">
      <p class="muted">{NEXT_CLICK[step]}</p>
      <Request asked={asked}>
        <Tally view={view} />
        <Decide asked={asked} send={send} />
      </Request>
      {refusal && <p class="agent-lab-error">{refusal}</p>}
      <Steer tree={tree} send={send} />
      {(tree || step > 0) && (
        <>
          <div class="agent-lab-bar">
            <Provenance tree={tree} />
          </div>
          <RunView tree={tree} failed={failed} />
        </>
      )}
    </div>
  );
}
