import type { WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Walkthrough } from '../lib/walkthrough/Walkthrough.tsx';
import { ALONE_STEP, beatsIn, LEFT_BEHIND_STEP, opening, steps } from './story.ts';
import { Windows } from './Windows.tsx';

export default function ContextWindows(props: WidgetProps<unknown>): JSX.Element {
  // The reader's choice lasts until the clicker throws the switch itself.
  const ending = props.step === ALONE_STEP;
  const [choice, choose] = useState({ ending, switched: false });
  const switched = choice.ending === ending && choice.switched;
  if (choice.ending !== ending) choose({ ending, switched: false });

  return (
    <Walkthrough
      widget={props}
      opening={opening}
      steps={switched ? steps.map((step) => ({ caption: step.switched })) : steps}
      beatsIn={beatsIn}
      draw={(playhead) => {
        const delegated = (playhead.step === ALONE_STEP) === switched;
        return (
          <Windows playhead={playhead} delegated={delegated}>
            <button
              type="button"
              role="switch"
              class="context-windows-switch"
              aria-checked={delegated}
              onClick={() => choose({ ending, switched: !switched })}
            >
              Use a subagent
            </button>
          </Windows>
        );
      }}
      still={<Windows playhead={{ step: LEFT_BEHIND_STEP, arrived: Infinity }} delegated />}
    />
  );
}
