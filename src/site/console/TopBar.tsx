import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useNow } from '../../ui/hooks.ts';
import { storage } from '../../ui/storage.ts';
import { Typeset } from '../page/Typeset.tsx';
import type { LiveClass } from './live-class.ts';
import { stopwatch, timeOfDay } from './time.ts';
import './top-bar.css';

function Clocks({ live: { link, info } }: { live: LiveClass }): JSX.Element {
  // The server is often started well before the lecture is, so the lecturer can restart the timer.
  const [restartedAt, setRestartedAt] = useState(Number(storage('localStorage')?.getItem('lectern:timer')));
  useNow();
  const now = link.now();

  function restart(): void {
    storage('localStorage')?.setItem('lectern:timer', String(link.now()));
    setRestartedAt(link.now());
  }

  return (
    <>
      <p class="console-figure">
        <b role="timer">{stopwatch(now - Math.max(info.startedAt, restartedAt))}</b> <small>elapsed</small>
        <button type="button" aria-label="Restart the timer" title="Restart the timer" onClick={restart}>
          ↺
        </button>
      </p>
      <p class="console-figure">
        <b>{timeOfDay(now)}</b>
      </p>
    </>
  );
}

export function RehearsalMark(): JSX.Element {
  return <span class="badge warn">Rehearsal: simulated students</span>;
}

export function TopBar({ live }: { live: LiveClass }): JSX.Element {
  const { link, info, lecture } = live;
  return (
    <header class="console-top">
      <h1>
        <Typeset text={lecture.title} />
      </h1>
      {info.rehearsal && <RehearsalMark />}
      {info.joining?.roster?.only && <span class="badge">Class list only</span>}
      {info.joining?.locked && <span class="badge">Locked</span>}
      <p class="console-figure console-count">
        <b>{link.presence.value.count}</b> here
      </p>
      <Clocks live={live} />
      <p class="console-offline" role="status">
        {link.status.value !== 'online' &&
          'Offline. Reconnecting… Until then, nothing done here reaches the class.'}
      </p>
    </header>
  );
}
