import { describeDecision } from 'lectern/agents';
import type { JSX } from 'preact';
import type { Asked } from './ballot.ts';
import './background-agents.css';

/** What an agent cannot go on without knowing. */
export function Question({ asked }: { asked: Asked }): JSX.Element {
  const isOpen = asked.allow === undefined;
  return (
    <div class="card background-agents-request" data-open={isOpen} role="status">
      <p class="background-agents-asker">
        <b>{asked.agent} asks</b>
        <span class={asked.allow ? 'badge good' : 'badge warn'}>{describeDecision(asked)}</span>
      </p>
      <p>{asked.request.text}</p>
      {isOpen && <p class="muted">It takes your next message as the answer.</p>}
    </div>
  );
}
