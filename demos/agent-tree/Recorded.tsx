import type { Tree } from 'lectern/agents';
import type { JSX } from 'preact';
import { Provenance, RunView } from '../lib/agent-lab/RunView.tsx';
import { Comparison } from './Comparison.tsx';
import recorded from './recorded.json' with { type: 'json' };

/** A test records these runs afresh and compares. */
export const RECORDED = recorded as Record<'scout' | 'alone', Tree>;

/** For a reader who has not pressed play. */
export function Recorded(): JSX.Element {
  const { scout, alone } = RECORDED;
  return (
    <>
      <div class="agent-lab-bar">
        <Provenance tree={scout} recorded />
      </div>
      <RunView tree={scout} />
      <Comparison scout={scout} alone={alone} />
    </>
  );
}
