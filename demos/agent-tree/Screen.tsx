import type { ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RunChart } from '../lib/agent-lab/RunChart.tsx';
import { Provenance, RunView } from '../lib/agent-lab/RunView.tsx';
import { useClassRun } from '../lib/agent-lab/use-class-run.ts';
import type tree from './activity.ts';
import { STEPS, scenarioAt } from './steps.ts';
import { Roles, SideBySide } from './Charts.tsx';
import { Picker } from './Picker.tsx';
import { RECORDED } from './Recorded.tsx';

export default function AgentTreeScreen(props: ScreenProps<typeof tree>): JSX.Element {
  const { step, goToStep, place, presenting, active } = props;
  const scenario = scenarioAt(step);
  const { run, tree, failed, replay } = useClassRun(props, scenario);
  const [detailed, setDetailed] = useState(false);
  if (place === 'print') {
    return (
      <div class="agent-lab on-slide">
        <SideBySide {...RECORDED} />
        <div class="agent-lab-bar">
          <Provenance tree={RECORDED.scout} recorded />
        </div>
      </div>
    );
  }

  const shown = run?.source === 'terminal' ? 0 : step;
  const current = STEPS[shown - 1];
  function picture(): JSX.Element {
    if (!run && !(scenario && active)) return <Roles />;
    if (detailed) return <RunView tree={tree} failed={failed} scrolls />;
    if (run?.baseline) return <SideBySide scout={run.baseline} alone={run.tree} />;
    return (
      <>
        <p class="agent-tree-caption">{current?.about ?? tree?.[0]?.task}</p>
        <RunChart tree={tree} failed={failed} leastLevels={current?.levels} />
      </>
    );
  }
  return (
    <div class="agent-lab on-slide">
      {picture()}
      <div class="agent-lab-bar">
        <Provenance tree={tree} />
        {presenting && (
          <Picker step={shown} onPick={(picked) => (picked === step ? replay() : goToStep?.(picked))} />
        )}
        {tree && (
          <button
            type="button"
            class="button small"
            aria-pressed={detailed}
            onClick={() => setDetailed(!detailed)}
          >
            Details
          </button>
        )}
      </div>
    </div>
  );
}
