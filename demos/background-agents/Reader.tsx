import type { Order, Tree } from 'lectern/agents';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Provenance, RunView } from '../lib/agent-lab/RunView.tsx';
import { useScenario, type PlayRequest } from '../lib/agent-lab/use-scenario.ts';
import { approvalIn, questionIn } from './ballot.ts';
import { Decide, Steer } from './Controls.tsx';
import { Question } from './Question.tsx';
import recorded from './recorded.json' with { type: 'json' };
import { Request } from './Request.tsx';

/** A lone reader has no class to ask, so the decision is theirs. */
export default function BackgroundAgentsReader(): JSX.Element {
  const [requested, setRequested] = useState<PlayRequest>();
  const { tree: live, failed, dispatch } = useScenario(requested);
  const tree = requested ? live : (recorded as Tree);
  const asked = approvalIn(tree);
  const question = questionIn(tree);
  const send = (order: Order): void => dispatch?.(order, 'user');
  const isWaiting = requested && asked && asked.allow === undefined;
  return (
    <div class="agent-lab">
      <div class="agent-lab-bar">
        <Provenance tree={tree} recorded={!requested} />
        <button
          type="button"
          class="button small primary"
          onClick={() => setRequested({ scenario: 'approval' })}
        >
          {requested?.scenario === 'approval' ? 'Run it again' : 'Run it in this page'}
        </button>
        <button type="button" class="button small" onClick={() => setRequested({ scenario: 'question' })}>
          Have it ask a question
        </button>
      </div>
      {question ? (
        <Question asked={question} />
      ) : (
        <Request asked={asked}>{requested && <Decide asked={asked} send={send} />}</Request>
      )}
      {requested && <Steer tree={tree} send={send} />}
      {isWaiting && (
        <p class="muted">A message does not settle this. The child reads it once you allow or deny.</p>
      )}
      <RunView tree={tree} failed={failed} />
    </div>
  );
}
