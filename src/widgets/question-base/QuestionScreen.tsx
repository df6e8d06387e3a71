import { type ScreenProps, useShrinkToFit } from 'lectern/ui';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useSecondsLeft } from './countdown.ts';
import { Countdown, Explanation } from './Feedback.tsx';
import type { QuestionActivity } from './kind.ts';
import type { QuestionTypes } from './marking.ts';
import type { ResultsProps } from './props.ts';
import './screen.css';

interface Props<T extends QuestionTypes> extends ScreenProps<QuestionActivity<T>> {
  /** What the class looks at while it answers. */
  children: ComponentChildren;
  /** What to do, as a sentence without its full stop. */
  instruction: string;
  Results: ComponentType<ResultsProps<T>>;
}

/** Any question on the projector, and in a PDF, where it stays unanswered. */
export function QuestionScreen<T extends QuestionTypes>(props: Props<T>): JSX.Element {
  const { view, link, place, withheld, presenting, children, instruction, Results } = props;
  const { again, answered } = view;
  const onPaper = place === 'print';
  const solution = onPaper || withheld ? undefined : view.solution;
  const left = useSecondsLeft(link, solution ? null : view.closesAt);
  const box = useShrinkToFit([solution, again]);

  if (solution) {
    return (
      <div ref={box} class="question question-screen" data-revealed>
        <Results question={view} solution={solution} presenter={presenting ? props : undefined} />
        <Explanation html={solution.explanation} />
      </div>
    );
  }
  return (
    <div ref={box} class="question question-screen">
      {children}
      <p class="question-footer">
        <span data-again={again}>
          {again ? `Talk to a neighbour, then answer again. ${instruction}.` : `${instruction}, on your own.`}
          {withheld && !onPaper && ` ${withheld}`}
        </span>
        {!onPaper && link?.mode === 'live' && <b>{answered} answered</b>}
        {!onPaper && <Countdown left={left} />}
      </p>
    </div>
  );
}
