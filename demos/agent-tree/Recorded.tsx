import type { Tree } from 'lectern/agents';
import type { JSX } from 'preact';
import { Provenance, RunView, type Space } from '../lib/agent-lab/RunView.tsx';
import { Comparison } from './Comparison.tsx';
import recorded from './recorded.json' with { type: 'json' };

/** For paper, and for a reader who has not pressed play. A test records it afresh and compares. */
export function Recorded({ space }: { space?: Space }): JSX.Element {
  const { scout, alone } = recorded as Record<'scout' | 'alone', Tree>;
  return (
    <>
      <div class="agent-lab-bar">
        <Provenance tree={scout} recorded />
      </div>
      <RunView tree={scout} space={space} />
      <Comparison scout={scout} alone={alone} />
    </>
  );
}
