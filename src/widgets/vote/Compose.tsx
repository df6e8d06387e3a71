import { signal } from '@preact/signals';
import type { ComposeProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type vote from './activity.ts';
import { faultInDraft, optionsIn, type Draft } from './draft.ts';
import './vote.css';

const BLANK: Draft = { question: '', lines: 'Yes\nNo', right: '' };

// Outside the component, so that folding the form away does not lose what was typed.
const draft = signal(BLANK);

export default function ComposeVote({ launch }: ComposeProps<typeof vote>): JSX.Element {
  const { question, lines, right } = draft.value;
  const options = optionsIn(lines);
  const [problem, setProblem] = useState('');
  const starting = useRef(false);
  const id = useId();

  function edit(changes: Partial<Draft>): void {
    draft.value = { ...draft.value, ...changes };
    setProblem('');
  }

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    const fault = faultInDraft(draft.value);
    if (fault) return setProblem(fault);
    if (starting.current) return;
    starting.current = true;
    const outcome = await (right
      ? launch(question.trim(), { options, right: [options.indexOf(right)] }, 'question')
      : launch(question.trim(), { options: options.map((text) => ({ text })) }));
    starting.current = false;
    if (outcome.ok) draft.value = BLANK;
    else setProblem(outcome.message);
  }

  return (
    <form class="vote vote-compose" onSubmit={(event) => void start(event)}>
      <label>
        Question
        <input
          class="field"
          dir="auto"
          maxLength={140}
          value={question}
          onInput={({ currentTarget }) => edit({ question: currentTarget.value })}
        />
      </label>
      <label>
        Options, one on each line
        <textarea
          class="field"
          dir="auto"
          rows={4}
          value={lines}
          onInput={({ currentTarget }) => edit({ lines: currentTarget.value })}
        />
      </label>
      <div>
        <label for={id}>Right answer</label>
        <select
          id={id}
          class="field"
          value={right}
          onChange={({ currentTarget }) => edit({ right: currentTarget.value })}
        >
          <option value="">None</option>
          {[...new Set(right ? [...options, right] : options)].map((text) => (
            <option key={text} value={text}>
              {text}
            </option>
          ))}
        </select>
      </div>
      {problem && (
        <p class="saving user-text" data-tone="bad" role="alert">
          {problem}
        </p>
      )}
      <button class="button primary">Start vote</button>
    </form>
  );
}
