import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type activity from './activity.ts';
import { Lecturers } from './Lecturers.tsx';

export default function RunCodeConsole(props: ConsoleProps<typeof activity>): JSX.Element {
  return <Lecturers key={props.round} {...props} />;
}
