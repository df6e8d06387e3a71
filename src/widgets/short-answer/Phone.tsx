import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { QuestionPhone } from '../question-base/QuestionPhone.tsx';
import type shortAnswer from './activity.ts';
import { form } from './form.tsx';
import { Results } from './Results.tsx';

export default function Phone(props: PhoneProps<typeof shortAnswer>): JSX.Element {
  return <QuestionPhone {...props} form={form} Results={Results} />;
}
