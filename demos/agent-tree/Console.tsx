import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useClassRun } from '../lib/agent-lab/use-class-run.ts';
import type tree from './activity.ts';
import { scenarioAt } from './steps.ts';
import { Following } from './Following.tsx';
import { Picker } from './Picker.tsx';

export default function AgentTreeConsole(props: ConsoleProps<typeof tree>): JSX.Element {
  const { step, goToStep } = props;
  const playing = useClassRun(props, scenarioAt(step));
  return (
    <div class="agent-lab">
      <div class="agent-lab-bar">
        <Picker step={step} onPick={(picked) => (picked === step ? playing.replay() : goToStep?.(picked))} />
      </div>
      {step > 0 || playing.run ? (
        <Following {...playing} />
      ) : (
        <p class="muted">
          Each click plays a scenario. To show a real run here, start it with{' '}
          <code>lectern agents run --present</code>.
        </p>
      )}
    </div>
  );
}
