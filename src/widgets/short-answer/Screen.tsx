import type { ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { QuestionScreen } from '../question-base/QuestionScreen.tsx';
import { Blank } from '../question-base/TypedAnswer.tsx';
import type shortAnswer from './activity.ts';
import { Results } from './Results.tsx';

export default function Screen(props: ScreenProps<typeof shortAnswer>): JSX.Element {
  return (
    <QuestionScreen {...props} Results={Results} instruction="Give a word or a few">
      <Blank />
    </QuestionScreen>
  );
}
