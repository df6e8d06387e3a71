import type { WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { Walkthrough } from '../walkthrough/Walkthrough.tsx';
import { beatsIn, frameAt, overview } from './frame.ts';
import type { Script } from './script.ts';
import { Stage } from './Stage.tsx';

interface Props {
  widget: WidgetProps<unknown>;
  script: Script;
}

/** Acts out a script: boxes joined by wires, along which messages travel. */
export function Scene({ widget, script }: Props): JSX.Element {
  return (
    <Walkthrough
      widget={widget}
      opening={script.opening}
      steps={script.steps}
      beatsIn={(step) => beatsIn(script, step)}
      draw={(playhead) => <Stage script={script} frame={frameAt(script, playhead)} step={playhead.step} />}
      still={<Stage script={script} frame={overview(script)} />}
    />
  );
}
