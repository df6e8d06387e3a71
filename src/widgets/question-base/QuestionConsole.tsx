import type { ConsoleProps } from 'lectern/ui';
import type { ComponentType, JSX } from 'preact';
import { useSecondsLeft } from './countdown.ts';
import { Countdown, Explanation } from './Feedback.tsx';
import type { QuestionActivity } from './kind.ts';
import type { QuestionTypes } from './marking.ts';
import type { ResultsProps } from './props.ts';

interface Props<T extends QuestionTypes> extends ConsoleProps<QuestionActivity<T>> {
  Results: ComponentType<ResultsProps<T>>;
}

/** Any question in the console: its controls, and its results before the class sees them. */
export function QuestionConsole<T extends QuestionTypes>(props: Props<T>): JSX.Element {
  const { view, steps, goToStep, act, link, refusal, Results } = props;
  const revealed = view.solution !== undefined;
  const left = useSecondsLeft(link, revealed ? null : view.closesAt);

  // The slide's step follows, so that the clicker carries on from here.
  async function take(action: 'reveal' | 'askAgain', step: number): Promise<void> {
    if ((await act(action, {})).ok) goToStep?.(step);
  }

  return (
    <div class="question">
      <div class="row">
        <button
          type="button"
          class="button small primary"
          disabled={revealed}
          onClick={() => take('reveal', steps)}
        >
          Reveal answer
        </button>
        <button
          type="button"
          class="button small"
          disabled={view.again && view.preview.latest.total === 0}
          onClick={() => take('askAgain', steps - 1)}
        >
          Talk and answer again
        </button>
        <button
          type="button"
          class="button small"
          disabled={revealed}
          onClick={() => act('addTime', { seconds: 30 })}
        >
          {left === undefined ? 'Count down 30 s' : 'Add 30 s'}
        </button>
        <Countdown left={left} />
      </div>
      {refusal && <p role="alert">{refusal}</p>}
      <p class="muted">{revealed ? 'The class can see this.' : 'Only you can see this.'}</p>
      <Results question={view} solution={view.preview} presenter={props} />
      <Explanation html={view.preview.explanation} />
    </div>
  );
}
