import type { Order, Tree } from 'lectern/agents';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Provenance, RunView } from '../lib/agent-lab/RunView.tsx';
import { useScenario, type Take } from '../lib/agent-lab/use-scenario.ts';
import { approvalIn } from './ballot.ts';
import { Decide, Steer } from './Controls.tsx';
import recorded from './recorded.json' with { type: 'json' };
import { Request } from './Request.tsx';

/** A lone reader has no class to ask, so the decision is theirs. */
export default function BackgroundAgentsReader(): JSX.Element {
  const [take, setTake] = useState<Take>();
  const { tree: live, failed, obey } = useScenario(take);
  const tree = take ? live : (recorded as Tree);
  const asked = approvalIn(tree);
  const send = (order: Order): void => obey?.(order, 'user');
  return (
    <div class="agent-lab">
      <div class="agent-lab-bar">
        <Provenance tree={tree} recorded={!take} />
        <button type="button" class="button small primary" onClick={() => setTake({ scenario: 'approval' })}>
          {take ? 'Run it again' : 'Run it in this page'}
        </button>
      </div>
      <Request asked={asked}>{take && <Decide asked={asked} send={send} />}</Request>
      {take && <Steer tree={tree} send={send} />}
      <RunView tree={tree} failed={failed} />
    </div>
  );
}
