import type { JSX } from 'preact';
import './welcome.css';

/** Tells the class whether the hall is being recorded. It is only a sign: Lectern records nothing. */
export function Lamp({ on, onSwitch }: { on: boolean; onSwitch?: (on: boolean) => void }): JSX.Element {
  const text = on ? 'Recording' : 'Not recording';
  if (!onSwitch) {
    return (
      <p class="welcome-lamp" data-on={on}>
        {text}
      </p>
    );
  }
  return (
    <button type="button" class="button small welcome-lamp" data-on={on} onClick={() => onSwitch(!on)}>
      {text}
    </button>
  );
}
