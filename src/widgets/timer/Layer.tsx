import type { LayerProps } from 'lectern/layer';
import type { JSX } from 'preact';
import type timer from './activity.ts';
import { Dial } from './Dial.tsx';

/** The console's timer, in a corner of whichever slide is showing. */
export default function TimerLayer({ view, link }: LayerProps<typeof timer>): JSX.Element | null {
  return view && <Dial clock={view} link={link} size="small" />;
}
