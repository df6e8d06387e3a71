import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type welcome from './activity.ts';
import { Lamp } from './Lamp.tsx';

export default function WelcomeConsole({ view, act }: ConsoleProps<typeof welcome>): JSX.Element {
  return (
    <div class="row">
      <Lamp on={view.recording} onSwitch={(recording) => void act('setRecording', { recording })} />
      <small class="muted">Switches the lamp on the projector.</small>
    </div>
  );
}
