import type { ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ExpandButton, Provenance, RunView, type Space } from '../lib/agent-lab/RunView.tsx';
import { useClassRun } from '../lib/agent-lab/use-class-run.ts';
import type tree from './activity.ts';
import { scenarioAt } from './acts.ts';
import { Cast } from './Cast.tsx';
import { Comparison } from './Comparison.tsx';
import { Picker } from './Picker.tsx';
import { Recorded } from './Recorded.tsx';

const WHOLE_SLIDE: Space = { lines: 18, columns: 115 };
const SPACES: Record<string, Space> = {
  scout: { lines: 15, columns: 105, zoom: 1.18 },
  alone: { lines: 10, columns: 105, zoom: 1.18 },
};

export default function AgentTreeScreen(props: ScreenProps<typeof tree>): JSX.Element {
  const { step, goToStep, place, presenting, active } = props;
  const scenario = scenarioAt(step);
  const { run, tree, failed, replay } = useClassRun(props, scenario);
  const [expanded, setExpanded] = useState(false);
  if (place === 'print') {
    return (
      <div class="agent-lab on-slide">
        <Recorded space={{ ...WHOLE_SLIDE, lines: 12 }} />
      </div>
    );
  }
  const shown = run?.source === 'terminal' ? 0 : step;
  return (
    <div class="agent-lab on-slide">
      {run || (scenario && active) ? (
        <RunView
          tree={tree}
          failed={failed}
          expanded={expanded}
          space={SPACES[run?.source ?? ''] ?? WHOLE_SLIDE}
        />
      ) : (
        <Cast />
      )}
      {run?.baseline && <Comparison scout={run.baseline} alone={run.tree} />}
      <div class="agent-lab-bar">
        <Provenance tree={tree} />
        {presenting && (
          <Picker step={shown} onPick={(picked) => (picked === step ? replay() : goToStep?.(picked))} />
        )}
        {tree && <ExpandButton expanded={expanded} onChange={setExpanded} />}
      </div>
    </div>
  );
}
