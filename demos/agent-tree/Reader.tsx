import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ExpandButton } from '../lib/agent-lab/RunView.tsx';
import { useScenario, type Take } from '../lib/agent-lab/use-scenario.ts';
import { ACTS } from './acts.ts';
import { Following } from './Following.tsx';
import { Picker } from './Picker.tsx';
import { Recorded } from './Recorded.tsx';

export default function AgentTreeReader(): JSX.Element {
  const [take, setTake] = useState<Take>();
  const [expanded, setExpanded] = useState(false);
  const playing = useScenario(take);
  const pick = (step: number): void => {
    const act = ACTS[step - 1];
    setTake(act && { scenario: act.scenario });
  };
  return (
    <div class="agent-lab">
      <div class="agent-lab-bar">
        <span class="muted agent-tree-invitation">Run in this page:</span>
        <Picker step={ACTS.findIndex(({ scenario }) => scenario === take?.scenario) + 1} onPick={pick} />
        {take && <ExpandButton expanded={expanded} onChange={setExpanded} />}
      </div>
      {take ? <Following {...playing} expanded={expanded} /> : <Recorded />}
    </div>
  );
}
