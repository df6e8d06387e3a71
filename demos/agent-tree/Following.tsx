import type { JSX } from 'preact';
import { Provenance, RunView } from '../lib/agent-lab/RunView.tsx';
import type { Playing } from '../lib/agent-lab/use-scenario.ts';
import { STEPS } from './steps.ts';
import { Comparison } from './Comparison.tsx';

/** A run in a column, as a phone, the console and the reading page show it. */
export function Following({ run, tree, failed, expanded }: Playing & { expanded?: boolean }): JSX.Element {
  const about = STEPS.find(({ scenario }) => scenario === run?.source)?.about;
  return (
    <>
      <div class="agent-lab-bar">
        <Provenance tree={tree} />
      </div>
      {about && <p>{about}</p>}
      <RunView tree={tree} failed={failed} expanded={expanded} />
      {run?.baseline && <Comparison scout={run.baseline} alone={run.tree} />}
    </>
  );
}
