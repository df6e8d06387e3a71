import type { ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type timer from './activity.ts';
import { inWords } from './clock.ts';
import { ClassControls } from './Controls.tsx';
import { Dial } from './Dial.tsx';

export default function TimerScreen(props: ScreenProps<typeof timer>): JSX.Element | null {
  const { view, link, settings, place, presenting } = props;
  if (!view) return null;
  const words = place === 'print' ? inWords(view.length / 1000) : undefined;
  return (
    <Dial clock={view} link={link} label={settings.label} words={words} size="large">
      {presenting && <ClassControls {...props} clock={view} />}
    </Dial>
  );
}
