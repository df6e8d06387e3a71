import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type activity from './activity.ts';
import { LecturerCopy } from './LecturerCopy.tsx';

export default function RunCodeConsole(props: ConsoleProps<typeof activity>): JSX.Element {
  return <LecturerCopy key={props.round} {...props} />;
}
