import { OptionText, type ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { QuestionScreen } from '../question-base/QuestionScreen.tsx';
import type order from './activity.ts';
import { Results } from './Results.tsx';
import '../vote/pictures.css';

export default function Screen(props: ScreenProps<typeof order>): JSX.Element {
  const { items, start, code, rank } = props.view;
  return (
    <QuestionScreen {...props} Results={Results} instruction={rank ? 'Rank these' : 'Put these in order'}>
      <ul class="question-options order-items" data-code={code}>
        {start.map((item) => (
          <li>
            <OptionText text={items[item] ?? ''} />
          </li>
        ))}
      </ul>
    </QuestionScreen>
  );
}
