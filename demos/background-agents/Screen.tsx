import type { Tree } from 'lectern/agents';
import type { ScreenProps } from 'lectern/ui';
import { Tally } from 'lectern/widgets/vote/Controls';
import type { JSX } from 'preact';
import { RunChart } from '../lib/agent-lab/RunChart.tsx';
import { Provenance } from '../lib/agent-lab/RunView.tsx';
import type background from './activity.ts';
import { approvalIn, STEPS } from './ballot.ts';
import { Decide, Steer } from './Controls.tsx';
import { Exchange } from './Exchange.tsx';
import recorded from './recorded.json' with { type: 'json' };
import { Request } from './Request.tsx';
import { useSteeredRun } from './use-steered-run.ts';

export default function BackgroundAgentsScreen(props: ScreenProps<typeof background>): JSX.Element {
  const { view, step, place, presenting, active, refusal, link } = props;
  const { tree: live, failed, send } = useSteeredRun(props);
  const printed = place === 'print';
  const tree = printed ? (recorded as Tree) : live;
  const asked = approvalIn(tree);
  const inClass = !printed && link?.mode === 'live';
  return (
    <div class="agent-lab on-slide">
      {tree || (active && step >= STEPS.start) ? (
        <div class="background-agents-split">
          <RunChart tree={tree} failed={failed} />
          <Request asked={asked}>
            {printed && (
              <p>The command waits until someone allows or denies it. In class, that is put to a vote.</p>
            )}
            {inClass && <Tally view={view} />}
            {presenting && !printed && <Decide asked={asked} send={send} />}
            {refusal && <p class="agent-lab-error">{refusal}</p>}
          </Request>
        </div>
      ) : (
        <Exchange />
      )}
      <div class="agent-lab-bar">
        <Provenance tree={tree} recorded={printed} />
        {presenting && !printed && <Steer tree={tree} send={send} />}
      </div>
    </div>
  );
}
