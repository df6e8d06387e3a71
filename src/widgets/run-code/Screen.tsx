import type { ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type activity from './activity.ts';
import { LecturerCopy } from './LecturerCopy.tsx';
import { Panel } from './Panel.tsx';

export default function RunCode(props: ScreenProps<typeof activity>): JSX.Element {
  const { settings, view, round, presenting, isShown, isProjector } = props;
  if (presenting) return <LecturerCopy key={round} {...props} />;
  return <Panel settings={settings} work={view} preview={isShown && isProjector ? 'live' : 'still'} />;
}
