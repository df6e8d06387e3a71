import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ExpandButton } from '../lib/agent-lab/RunView.tsx';
import { useScenario, type PlayRequest } from '../lib/agent-lab/use-scenario.ts';
import { STEPS } from './steps.ts';
import { Following } from './Following.tsx';
import { Picker } from './Picker.tsx';
import { Recorded } from './Recorded.tsx';

export default function AgentTreeReader(): JSX.Element {
  const [requested, setRequested] = useState<PlayRequest>();
  const [expanded, setExpanded] = useState(false);
  const playing = useScenario(requested);
  const pick = (step: number): void => {
    const current = STEPS[step - 1];
    setRequested(current && { scenario: current.scenario });
  };
  return (
    <div class="agent-lab">
      <div class="agent-lab-bar">
        <span class="muted agent-tree-invitation">Run in this page:</span>
        <Picker
          step={STEPS.findIndex(({ scenario }) => scenario === requested?.scenario) + 1}
          onPick={pick}
        />
        {requested && <ExpandButton expanded={expanded} onChange={setExpanded} />}
      </div>
      {requested ? <Following {...playing} expanded={expanded} /> : <Recorded />}
    </div>
  );
}
