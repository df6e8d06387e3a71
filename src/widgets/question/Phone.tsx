import { Choices, Saving, type PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type question from './activity.ts';
import { choose } from './choose.ts';
import { useSecondsLeft } from './countdown.ts';
import { Countdown, Explanation, Verdict } from './Parts.tsx';
import { Results } from './Results.tsx';

type Props = PhoneProps<typeof question>;

function Answering({ id, view, own, pending, refusal, act, link }: Props): JSX.Element {
  const { options, several } = view;
  const left = useSecondsLeft(link, view.closesAt);
  const stored = own?.chosen ?? [];
  const chosen = (pending.at(-1)?.input as { chosen: number[] } | undefined)?.chosen ?? stored;
  const closed = left === 0 || (own !== undefined && own.reveals < view.reveals);
  return (
    <>
      {several && <p class="muted">Choose all that apply.</p>}
      <Choices
        name={`question-${id}`}
        legend="Your answer"
        options={options}
        chosen={chosen}
        multiple={several}
        disabled={closed}
        onChoose={(option) => void act('answer', { chosen: choose(chosen, option, several) })}
      />
      <div class="row question-state">
        <Saving
          link={link}
          waiting={pending.length > 0}
          stored={stored.length > 0}
          refusal={refusal}
          otherwise={closed ? 'You gave no answer.' : 'Tap to answer. You can change it.'}
        />
        <Countdown left={left} />
      </div>
    </>
  );
}

function News({ view: { options, again, solution }, own }: Props): JSX.Element | null {
  if (!solution) return again ? <p class="question-again">Talk to a neighbour, then answer again.</p> : null;
  if (!own?.chosen.length) return <p class="muted">You gave no answer in this round.</p>;
  return (
    <>
      <Verdict chosen={own.chosen} right={solution.right} />
      <p class="muted user-text">
        You chose: <bdi>{own.chosen.map((option) => options[option]).join('; ')}</bdi>
      </p>
    </>
  );
}

export default function QuestionPhone(props: Props): JSX.Element {
  const { options, solution } = props.view;
  return (
    <div class="question">
      {/* Here from the start, since a screen reader announces only a change. */}
      <div class="question-outcome" role="status">
        <News {...props} />
      </div>
      {solution ? (
        <>
          <Explanation html={solution.explanation} />
          <Results options={options} solution={solution} />
        </>
      ) : (
        <Answering {...props} />
      )}
    </div>
  );
}
