import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type timer from './activity.ts';
import { MOVES, newClock } from './clock.ts';
import { Controls } from './Controls.tsx';
import { Dial } from './Dial.tsx';

/** A lone reader works the clock, which a student in a class may not. */
export default function TimerReader({ settings }: PhoneProps<typeof timer>): JSX.Element {
  const [clock, setClock] = useState(newClock(1000 * (settings.seconds ?? 0)));
  return (
    <Dial clock={clock} label={settings.label} size="small">
      <Controls clock={clock} onMove={(move) => setClock((before) => MOVES[move](before, Date.now()))} />
    </Dial>
  );
}
