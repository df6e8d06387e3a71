import type { ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { QuestionScreen } from '../question-base/QuestionScreen.tsx';
import { Blank } from '../question-base/TypedAnswer.tsx';
import type estimate from './activity.ts';
import { Results } from './Results.tsx';

export default function Screen(props: ScreenProps<typeof estimate>): JSX.Element {
  return (
    <QuestionScreen {...props} Results={Results} instruction="Give a number">
      <Blank unit={props.view.unit} />
    </QuestionScreen>
  );
}
