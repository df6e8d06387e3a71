import type { Place } from 'lectern/ui';
import type { JSX } from 'preact';
import { showTime } from './figures.ts';
import type { Source } from './use-network.ts';
import './transports.css';

interface TimeSliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  onChange: (ms: number) => void;
}

export function TimeSlider({ label, value, onChange, ...range }: TimeSliderProps): JSX.Element {
  return (
    <label class="transports-slider">
      {label}
      <input
        type="range"
        value={value}
        aria-valuetext={showTime(value)}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        {...range}
      />
      <b aria-hidden="true">{showTime(value)}</b>
    </label>
  );
}

/** Says where the figures come from. A simulated network brings its delay slider. */
export function NetworkLabel({ source, place }: { source: Source; place: Place }): JSX.Element {
  const { simulated, delay } = source;
  if (place === 'print') return <span class="badge">Runs live in class, and on the reading page</span>;
  if (source.unreachable) {
    return <p role="status">The simulation has not been downloaded. It starts once you are back online.</p>;
  }
  if (!simulated) return <span class="badge good">Real network</span>;
  return (
    <>
      <span class="badge warn">Simulated network</span>
      <TimeSlider
        label="Delay each way"
        value={delay.value}
        min={0}
        max={800}
        step={25}
        onChange={(ms) => (delay.value = ms)}
      />
    </>
  );
}
