import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { QuestionReader } from '../question-base/QuestionReader.tsx';
import type point from './activity.ts';
import { form } from './form.tsx';

export default function Reader(props: PhoneProps<typeof point>): JSX.Element {
  return <QuestionReader {...props} form={form} />;
}
