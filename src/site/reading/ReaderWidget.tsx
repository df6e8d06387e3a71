import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PageWidget } from '../page/data.ts';
import { page } from '../page/page.ts';
import { selfTestFor } from '../practice/self-tests.ts';
import { SoloWidget } from '../solo/SoloWidget.tsx';

/** Time for a step's movement, and then to read its caption. */
const PLAY_STEP_MS = 4500;

interface StepperProps {
  step: number;
  steps: number;
  active: boolean;
  goToStep: (step: number) => void;
}

function Stepper({ step, steps, active, goToStep }: StepperProps): JSX.Element {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (step >= steps || !active) setPlaying(false);
    if (!playing) return undefined;
    const timer = setTimeout(() => goToStep(step + 1), PLAY_STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, active]);

  function stepTo(to: number): void {
    setPlaying(false);
    goToStep(Math.max(0, Math.min(steps, to)));
  }
  function playOrPause(): void {
    if (!playing) goToStep(step < steps ? step + 1 : 0);
    setPlaying(!playing);
  }
  // The buttons stay enabled at either end, so that the keyboard's place is not lost.
  return (
    <div class="row stepper">
      <button type="button" class="button small" aria-disabled={step === 0} onClick={() => stepTo(step - 1)}>
        Back
      </button>
      <button type="button" class="button small primary" onClick={playOrPause}>
        {playing ? 'Pause' : 'Play'}
      </button>
      <button
        type="button"
        class="button small"
        aria-disabled={step === steps}
        onClick={() => stepTo(step + 1)}
      >
        Next
      </button>
    </div>
  );
}

export function ReaderWidget({ widget, active }: { widget: PageWidget; active: boolean }): JSX.Element {
  const [step, goToStep] = useState(0);
  const { hasActivity, ownReader } = page.kinds[widget.kind] ?? {};
  return (
    <>
      <SoloWidget
        widget={widget}
        face="Reader"
        place="reader"
        step={step}
        goToStep={goToStep}
        active={active}
        selfTest={selfTestFor(widget)}
      />
      {widget.steps > 0 && !ownReader && (
        <Stepper step={step} steps={widget.steps} active={active} goToStep={goToStep} />
      )}
      {hasActivity && <p class="solo-note">Solo: this copy is yours alone, with no class behind it.</p>}
    </>
  );
}
