import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type timer from './activity.ts';
import { Dial } from './Dial.tsx';

export default function TimerPhone({ view, link, settings }: PhoneProps<typeof timer>): JSX.Element | null {
  return view && <Dial clock={view} link={link} label={settings.label} size="small" />;
}
