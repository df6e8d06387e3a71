import { OptionText, type ScreenProps, useShrinkToFit } from 'lectern/ui';
import type { JSX } from 'preact';
import type question from './activity.ts';
import { useSecondsLeft } from './countdown.ts';
import { Countdown, Explanation } from './Parts.tsx';
import { Results } from './Results.tsx';
import './screen.css';

export default function QuestionScreen({
  view,
  link,
  place,
  withheld,
}: ScreenProps<typeof question>): JSX.Element {
  const { options, several, again, answered } = view;
  const solution = place === 'print' || withheld ? undefined : view.solution;
  const left = useSecondsLeft(link, solution ? null : view.closesAt);
  const box = useShrinkToFit([solution === undefined, again]);

  if (solution) {
    return (
      <div ref={box} class="question question-screen">
        <Results options={options} solution={solution} />
        <Explanation html={solution.explanation} />
      </div>
    );
  }
  return (
    <div ref={box} class="question question-screen">
      <ol class="question-options">
        {options.map((text, index) => (
          <li key={index}>
            <OptionText text={text} />
          </li>
        ))}
      </ol>
      <p class="question-footer">
        <span data-again={again}>
          {again && 'Talk to a neighbour, then answer again. '}
          {several ? 'Choose all that apply.' : !again && 'Choose one, on your own.'}
          {withheld && place !== 'print' && ` ${withheld}`}
        </span>
        {place !== 'print' && link?.mode === 'live' && <b>{answered} answered</b>}
        {place !== 'print' && <Countdown left={left} />}
      </p>
    </div>
  );
}
