import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type activity from './activity.ts';
import { UNTOUCHED } from './activity.ts';
import { StudentCopy } from './StudentCopy.tsx';

export default function RunCodeReader({ settings }: PhoneProps<typeof activity>): JSX.Element {
  return <StudentCopy settings={settings} first={UNTOUCHED} />;
}
