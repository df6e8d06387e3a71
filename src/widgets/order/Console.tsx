import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { QuestionConsole } from '../question-base/QuestionConsole.tsx';
import type order from './activity.ts';
import { Results } from './Results.tsx';

export default function Console(props: ConsoleProps<typeof order>): JSX.Element {
  return <QuestionConsole {...props} Results={Results} />;
}
