import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { runAt } from '../lib/agent-lab/run-at.ts';
import { Provenance, RunView } from '../lib/agent-lab/RunView.tsx';
import VotePhone from 'lectern/widgets/vote/Phone';
import type background from './activity.ts';
import { optionOf, scenarioAt } from './ballot.ts';
import { Request } from './Request.tsx';
import { Scene } from './Scene.tsx';

export default function BackgroundAgentsPhone(props: PhoneProps<typeof background>): JSX.Element {
  const { step, view, own } = props;
  const run = runAt(scenarioAt(step), view.run);
  if (!run) {
    return (
      <div class="agent-lab">
        <Scene />
      </div>
    );
  }
  return (
    <div class="agent-lab">
      <Request asked={view.asked} />
      {view.asked && <VotePhone {...props} own={own === undefined ? own : optionOf(own)} />}
      <div class="agent-lab-bar">
        <Provenance tree={run.tree} />
      </div>
      <RunView tree={run.tree} />
    </div>
  );
}
