import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { QuestionConsole } from '../question-base/QuestionConsole.tsx';
import type shortAnswer from './activity.ts';
import { Results } from './Results.tsx';

export default function Console(props: ConsoleProps<typeof shortAnswer>): JSX.Element {
  return <QuestionConsole {...props} Results={Results} />;
}
