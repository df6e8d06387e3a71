import type { ComposeProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type vote from './activity.ts';
import { LONGEST_OPTION, MOST_OPTIONS } from './limits.ts';
import './vote.css';

export default function ComposeVote({ launch }: ComposeProps<typeof vote>): JSX.Element {
  const [question, setQuestion] = useState('');
  const [lines, setLines] = useState('Yes\nNo');
  const [problem, setProblem] = useState('');

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    const options = lines.split('\n').flatMap((line) => (line.trim() ? [{ text: line.trim() }] : []));
    if (options.length < 2 || options.length > MOST_OPTIONS) {
      setProblem(`Give from 2 to ${MOST_OPTIONS} options, one on each line.`);
      return;
    }
    const long = options.findIndex(({ text }) => text.length > LONGEST_OPTION);
    if (long >= 0) {
      setProblem(`Option ${long + 1} is too long. Shorten it to ${LONGEST_OPTION} characters.`);
      return;
    }
    const outcome = await launch(question.trim(), { options });
    setProblem(outcome.ok ? '' : outcome.message);
  }

  return (
    <form class="vote vote-compose" onSubmit={(event) => void start(event)}>
      <label>
        Question
        <input
          class="field"
          dir="auto"
          required
          maxLength={140}
          value={question}
          onInput={({ currentTarget }) => setQuestion(currentTarget.value)}
        />
      </label>
      <label>
        Options, one on each line
        <textarea
          class="field"
          dir="auto"
          rows={4}
          value={lines}
          onInput={({ currentTarget }) => setLines(currentTarget.value)}
        />
      </label>
      {problem && (
        <p class="saving" data-tone="bad" role="alert">
          {problem}
        </p>
      )}
      <button class="button primary">Start vote</button>
    </form>
  );
}
