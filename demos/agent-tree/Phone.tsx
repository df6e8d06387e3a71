import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { runAt } from '../lib/agent-lab/run-at.ts';
import type tree from './activity.ts';
import { scenarioAt } from './steps.ts';
import { AgentCards } from './AgentCards.tsx';
import { Following } from './Following.tsx';

/** A phone only follows the presenter's run, so it never loads the runtime. */
export default function AgentTreePhone({ step, view }: PhoneProps<typeof tree>): JSX.Element {
  const run = runAt(scenarioAt(step), view.run);
  return <div class="agent-lab">{run ? <Following run={run} tree={run.tree} /> : <AgentCards />}</div>;
}
