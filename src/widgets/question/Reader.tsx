import { Choices, type PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type question from './activity.ts';
import { choose } from './choose.ts';
import { Explanation, Verdict } from './Parts.tsx';

/** A self-test. The choice stays in this component: a lone reader has no tally and no countdown. */
export default function QuestionReader(props: PhoneProps<typeof question>): JSX.Element {
  const { id, settings, view, steps, goToStep, withheld } = props;
  const [chosen, setChosen] = useState<number[]>([]);
  const [checked, setChecked] = useState(false);
  const solution = checked ? view.solution : undefined;

  function checkOrRetry(): void {
    if (checked) setChosen([]);
    setChecked(!checked);
    goToStep?.(checked ? 0 : steps);
  }

  return (
    <div class="question" data-checked={solution !== undefined}>
      {settings.several && <p class="muted">Choose all that apply.</p>}
      <Choices
        name={`question-${id}`}
        legend="Your answer"
        options={settings.options}
        chosen={chosen}
        multiple={settings.several}
        disabled={checked}
        onChoose={(option) => setChosen(choose(chosen, option, settings.several))}
        aside={
          solution && ((option) => solution.right.includes(option) && <span class="badge good">✓ Right</span>)
        }
      />
      <div class="stack question-outcome" role="status">
        {solution && <Verdict chosen={chosen} right={solution.right} />}
        {solution && <Explanation html={solution.explanation} />}
      </div>
      {withheld ? (
        <p class="muted">{withheld}</p>
      ) : (
        <div class="row">
          <button type="button" class="button" disabled={chosen.length === 0} onClick={checkOrRetry}>
            {checked ? 'Try again' : 'Check my answer'}
          </button>
        </div>
      )}
    </div>
  );
}
