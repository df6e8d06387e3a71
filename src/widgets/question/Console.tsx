import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type question from './activity.ts';
import { useSecondsLeft } from './countdown.ts';
import { Countdown, Explanation } from './Parts.tsx';
import { Results } from './Results.tsx';

export default function QuestionConsole(props: ConsoleProps<typeof question>): JSX.Element {
  const { view, steps, goToStep, act, link, refusal } = props;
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
      <Results options={view.options} solution={view.preview} />
      <Explanation html={view.preview.explanation} />
    </div>
  );
}
