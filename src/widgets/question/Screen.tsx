import { OptionText, type ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { QuestionScreen } from '../question-base/QuestionScreen.tsx';
import type question from './activity.ts';
import { Results } from './Results.tsx';
import '../vote/pictures.css';

export default function Screen(props: ScreenProps<typeof question>): JSX.Element {
  const { options, several } = props.view;
  return (
    <QuestionScreen
      {...props}
      Results={Results}
      instruction={several ? 'Choose all that apply' : 'Choose one'}
    >
      <ol class="question-options">
        {options.map((text, index) => (
          <li key={index}>
            <OptionText text={text} />
          </li>
        ))}
      </ol>
    </QuestionScreen>
  );
}
