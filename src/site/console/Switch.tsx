import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

interface Props {
  label: string;
  hint: string;
  on: boolean;
  set: (on: boolean) => unknown;
}

/** A checkbox with a hint. If `set` has to ask the room, it shows what was asked for until the room answers. */
export function Switch({ label, hint, on, set }: Props): JSX.Element {
  const [asked, setAsked] = useState<boolean>();
  const hintId = useId();

  async function change(wanted: boolean): Promise<void> {
    setAsked(wanted);
    await set(wanted);
    setAsked(undefined);
  }

  return (
    <div class="console-switch">
      <label>
        <input
          type="checkbox"
          checked={asked ?? on}
          aria-describedby={hintId}
          onChange={({ currentTarget }) => change(currentTarget.checked)}
        />
        {label}
      </label>
      <p id={hintId} class="muted">
        {hint}
      </p>
    </div>
  );
}
