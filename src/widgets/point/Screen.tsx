import type { ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { QuestionScreen } from '../question-base/QuestionScreen.tsx';
import type point from './activity.ts';
import { Listing } from './Listing.tsx';
import { Picture } from './Picture.tsx';
import { Results } from './Results.tsx';

export default function Screen(props: ScreenProps<typeof point>): JSX.Element {
  const { lines, picture } = props.view;
  return (
    <QuestionScreen
      {...props}
      Results={Results}
      instruction={picture ? 'Point at a place' : 'Point at a line'}
    >
      {picture ? <Picture picture={picture} /> : <Listing lines={lines} />}
    </QuestionScreen>
  );
}
