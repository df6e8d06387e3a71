import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type timer from './activity.ts';
import { MOST_MINUTES } from './clock.ts';
import { ClassControls } from './Controls.tsx';
import { Dial } from './Dial.tsx';

type Props = ConsoleProps<typeof timer>;

const USUAL_MINUTES = [1, 2, 3, 5, 10];

function Setting({ act, link }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  const isOffline = link?.status.value !== 'online';
  const countDown = (minutes: number): void =>
    void act('countDown', { seconds: Math.max(1, Math.round(60 * minutes)) });
  function submit(event: Event): void {
    event.preventDefault();
    countDown(Number(typed));
    // In a text box the arrow keys and Space would not turn the slides.
    (document.activeElement as HTMLElement | null)?.blur();
  }
  return (
    <form class="timer-setting" onSubmit={submit}>
      {USUAL_MINUTES.map((minutes) => (
        <button
          key={minutes}
          type="button"
          class="button small"
          disabled={isOffline}
          onClick={() => countDown(minutes)}
        >
          {minutes} min
        </button>
      ))}
      <input
        class="field"
        type="number"
        aria-label="Minutes"
        placeholder="Minutes"
        required
        min={0.1}
        max={MOST_MINUTES}
        step="any"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button class="button small" disabled={isOffline}>
        Count down
      </button>
    </form>
  );
}

export default function TimerConsole(props: Props): JSX.Element {
  const { view, link, settings, act, refusal } = props;
  const isLayer = settings.seconds === undefined;
  return (
    <div class="stack">
      {isLayer && <Setting {...props} />}
      {view && (
        <Dial clock={view} link={link} label={settings.label} size="small">
          {isLayer && (
            <button
              type="button"
              class="button small"
              disabled={link?.status.value !== 'online'}
              onClick={() => act('remove', {})}
            >
              Remove
            </button>
          )}
          <ClassControls {...props} clock={view} />
        </Dial>
      )}
      {refusal && <p role="alert">{refusal}</p>}
    </div>
  );
}
