import type { PhoneProps } from 'lectern/ui';
import type { JSX, TargetedEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Explanation, Verdict } from './Feedback.tsx';
import type { QuestionActivity } from './kind.ts';
import { hasAnswered, isRefused, markAnswer, type QuestionTypes } from './marking.ts';
import type { AnswerForm } from './props.ts';

const CONTROLS = 'input:enabled, button:enabled, [tabindex="0"]';

interface Props<T extends QuestionTypes> extends PhoneProps<QuestionActivity<T>> {
  form: AnswerForm<T>;
}

/** Any question as a self-test. The answer stays in this component: a lone reader has no tally and no countdown. */
export function QuestionReader<T extends QuestionTypes>(props: Props<T>): JSX.Element {
  const { id, view, steps, goToStep, withheld, form, link, selfTest } = props;
  const { marking, Input } = form;
  const restored = useRef(selfTest?.last?.input === undefined ? undefined : selfTest.last);
  const [value, setValue] = useState(
    () => (restored.current?.input as T['input'] | undefined) ?? form.initial(view),
  );
  const [wantsCheck, setChecked] = useState(restored.current !== undefined);
  const checked = wantsCheck && !withheld;
  const [fault, setFault] = useState<string>();

  const read = marking.read(value, view);
  const answer = isRefused(read) ? undefined : read;
  const solution = checked ? view.solution : undefined;
  const mark = solution && markAnswer(marking, answer, view, solution.right);

  // The page's room must be there before it can be asked to reveal.
  useEffect(() => (link && checked ? goToStep?.(steps) : undefined), [link]);
  useEffect(() => {
    const isKnown = restored.current && restored.current.right === mark?.right;
    if (mark && !isKnown) selfTest?.remember(value, mark.right);
  }, [mark !== undefined]);

  function change(input: T['input']): void {
    setValue(input);
    setFault(undefined);
  }

  function checkOrRetry(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (withheld) return;
    if (isRefused(read)) return setFault(read.refused);
    if (checked) {
      setValue(form.initial(view));
      // The button may be disabled until there is an answer, which would lose the keyboard's place.
      const { currentTarget } = event;
      requestAnimationFrame(() => currentTarget.querySelector<HTMLElement>(CONTROLS)?.focus());
    }
    restored.current = undefined;
    setChecked(!checked);
    goToStep?.(checked ? 0 : steps);
  }

  return (
    <form class="question" data-checked={solution !== undefined} onSubmit={checkOrRetry}>
      <Input
        name={`question-${id}`}
        question={view}
        value={value}
        onChange={change}
        disabled={checked}
        right={solution?.right}
      />
      <div class="stack question-outcome" role="status">
        {fault && (
          <p class="saving" data-tone="bad">
            {fault}
          </p>
        )}
        {mark && <Verdict mark={mark} />}
        {solution && <Explanation html={solution.explanation} />}
      </div>
      {withheld ? (
        <p class="muted">{withheld}</p>
      ) : (
        <div class="row">
          <button class="button" disabled={form.sendsAtOnce && !hasAnswered(marking, answer)}>
            {checked ? 'Try again' : 'Check my answer'}
          </button>
        </div>
      )}
    </form>
  );
}
