import { isAtWork, PREPARED_ANSWER, PREPARED_MESSAGE, type Order, type Tree } from 'lectern/agents';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { questionIn, steeredIn, type Asked } from './ballot.ts';

type Send = (order: Order) => void;

export function Decide({ asked, send }: { asked: Asked | undefined; send: Send }): JSX.Element | null {
  if (!asked || asked.allow) return null;
  const decide = (allow: boolean) => () => send({ kind: 'decide', request: asked.request.id, allow });
  const waiting = asked.allow === undefined;
  return (
    <div class="agent-lab-bar">
      <button type="button" class="button small" disabled={!asked.request.sandboxed} onClick={decide(true)}>
        {waiting ? 'Allow' : 'Allow after all'}
      </button>
      {waiting && (
        <button type="button" class="button small" onClick={decide(false)}>
          Deny
        </button>
      )}
    </div>
  );
}

export function Steer({ tree, send }: { tree: Tree | undefined; send: Send }): JSX.Element | null {
  const [typed, setTyped] = useState<string>();
  const agent = tree?.find(({ id }) => id === steeredIn(tree));
  if (!agent) return null;
  const question = questionIn(tree);
  const prepared = question && question.allow === undefined ? PREPARED_ANSWER : PREPARED_MESSAGE;
  const text = typed ?? (agent.scripted ? prepared : '');
  const submit = (event: Event): void => {
    event.preventDefault();
    send({ kind: 'message', agent: agent.id, text });
    setTyped(undefined);
  };
  return (
    <form class="agent-lab-bar background-agents-steer" onSubmit={submit}>
      <input
        class="field"
        aria-label={`Message to ${agent.id}`}
        required
        maxLength={2000}
        value={text}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button class="button small">Send</button>
      <button
        type="button"
        class="button small"
        disabled={!isAtWork(agent)}
        onClick={() => send({ kind: 'interrupt', agent: agent.id })}
      >
        Interrupt
      </button>
    </form>
  );
}
