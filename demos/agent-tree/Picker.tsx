import type { JSX } from 'preact';
import { STEPS } from './steps.ts';

/** A button for each scenario. Pressing the one on show plays it again. */
export function Picker({ step, onPick }: { step: number; onPick: (step: number) => void }): JSX.Element {
  return (
    <>
      {STEPS.map(({ label }, index) => (
        <button
          type="button"
          class="button small"
          aria-pressed={step === index + 1}
          onClick={() => onPick(index + 1)}
        >
          {label}
        </button>
      ))}
    </>
  );
}
