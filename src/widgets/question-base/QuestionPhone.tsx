import { Saving, type PhoneProps } from 'lectern/ui';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useSecondsLeft } from './countdown.ts';
import { useDraft } from './draft.ts';
import { Countdown, Explanation, Verdict } from './Feedback.tsx';
import type { QuestionActivity } from './kind.ts';
import { hasAnswered, isRefused, markAnswer, type QuestionTypes } from './marking.ts';
import type { AnswerForm, ResultsProps } from './props.ts';

interface Props<T extends QuestionTypes> extends PhoneProps<QuestionActivity<T>> {
  form: AnswerForm<T>;
  Results: ComponentType<ResultsProps<T>>;
}

function Answering<T extends QuestionTypes>(props: Props<T>): JSX.Element {
  const { id, view, own, round, pending, refusal, act, link, form } = props;
  const { marking, Input, sendsAtOnce } = form;
  const initial = form.initial(view);
  // With what the form starts from, so that a draft does not outlive an edit that gives it another shape.
  const draftName = `${link?.classInfo.value?.id}:${id}:${JSON.stringify(initial)}`;
  const [draft, setDraft] = useDraft<T['input']>(draftName, round, view.again);
  const [fault, setFault] = useState<string>();
  const left = useSecondsLeft(link, view.closesAt);

  const answeredBefore = view.again && !own && link?.review.value?.answers.some((answer) => answer.id === id);
  const stands = view.reveals > 0 && answeredBefore === true;
  const closed = left === 0 || stands || (own !== undefined && own.reveals < view.reveals);
  const sent = (pending.at(-1)?.input as T['input'] | undefined) ?? own;
  const value = (closed ? sent : (draft ?? sent)) ?? initial;
  const inWords = (input: T['input'] | undefined): string | undefined => {
    const answer = input && marking.read(input, view);
    return answer && !isRefused(answer) ? marking.textOf(answer, view) : undefined;
  };
  const isUnsent = !closed && draft !== undefined && inWords(draft) !== inWords(sent);

  function change(input: T['input']): void {
    setFault(undefined);
    if (sendsAtOnce) void act('answer', input);
    else setDraft(input);
  }

  function send(event: Event): void {
    event.preventDefault();
    if (sendsAtOnce) return;
    const answer = marking.read(value, view);
    if (isRefused(answer)) return setFault(answer.refused);
    setDraft(value);
    void act('answer', value);
  }

  let otherwise = closed ? 'No answer of yours was counted.' : form.hint;
  if (stands) otherwise = 'Your earlier answer stands.';
  if (isUnsent) otherwise = own ? 'Press Send to change your answer.' : 'Press Send when you are ready.';
  return (
    <form class="question" onSubmit={send}>
      <Input name={`question-${id}`} question={view} value={value} onChange={change} disabled={closed}>
        {!sendsAtOnce && (
          <button class="button primary" disabled={closed}>
            Send
          </button>
        )}
      </Input>
      <div class="row question-state">
        <Saving
          link={link}
          waiting={pending.length > 0}
          stored={hasAnswered(marking, own) && !isUnsent}
          refusal={fault ?? refusal}
          otherwise={otherwise}
          saved={form.saved ?? 'Answer saved'}
        />
        <Countdown left={left} />
      </div>
    </form>
  );
}

function Outcome<T extends QuestionTypes>(props: Props<T>): JSX.Element | null {
  const { id, view, own, refusal, form, link } = props;
  const { again, solution } = view;
  if (!solution) return again ? <p class="question-again">Talk to a neighbour, then answer again.</p> : null;
  const latest = markAnswer(form.marking, own, view, solution.right);
  // A student who did not answer again is marked by their last answer, as in their review and their credit.
  const earlier =
    again && !latest ? link?.review.value?.answers.find((answer) => answer.id === id) : undefined;
  const mark =
    latest ?? (earlier?.text !== undefined ? { text: earlier.text, right: earlier.right } : undefined);
  // Whichever round it was for: a phone may have been offline all through a discussion.
  const waiting = link?.unanswered.value.some(({ activity }) => activity === id) ?? false;
  const isUnsettled = waiting || refusal !== undefined;
  return (
    <>
      {mark && <Verdict mark={mark} />}
      {!mark && !isUnsettled && <p class="muted">No answer of yours was counted in this round.</p>}
      {mark?.text && !(latest && form.Review) && (
        <p class="muted user-text">
          {latest ? `You ${form.sendsAtOnce ? 'chose' : 'answered'}` : 'Your earlier answer stands'}:{' '}
          <bdi>{mark.text}</bdi>
        </p>
      )}
      {isUnsettled && <Saving link={link} waiting={waiting} stored={false} refusal={refusal} otherwise="" />}
    </>
  );
}

/** Any question on a student's phone. */
export function QuestionPhone<T extends QuestionTypes>(props: Props<T>): JSX.Element {
  const { id, view, own, round, form, Results } = props;
  const { solution } = view;
  const outcome = useRef<HTMLDivElement>(null);
  const hasNews = solution !== undefined || view.again;
  const arrived = useRef(false);

  // A long form may have been scrolled past the place where the news comes.
  useEffect(() => {
    if (arrived.current && hasNews) outcome.current?.scrollIntoView({ block: 'nearest' });
    arrived.current = true;
  }, [solution === undefined, round]);

  return (
    <div class="question">
      {/* Here from the start, since a screen reader announces only a change. */}
      <div ref={outcome} class="question-outcome" role="status">
        <Outcome {...props} />
      </div>
      {solution && hasAnswered(form.marking, own) && form.Review && (
        <form.Review
          name={id}
          question={view}
          value={own}
          onChange={() => {}}
          right={solution.right}
          disabled
        />
      )}
      {solution ? (
        <>
          <Explanation html={solution.explanation} />
          <Results question={view} solution={solution} own={own} />
        </>
      ) : (
        <Answering key={round} {...props} />
      )}
    </div>
  );
}
