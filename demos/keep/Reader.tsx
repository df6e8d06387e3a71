import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { Provenance, Summary } from '../lib/spike-run/Parts.tsx';
import { RECORDED } from '../lib/spike-run/recorded.ts';
import VotePhone from 'lectern/widgets/vote/Phone';
import type keep from './activity.ts';
import { Diff } from './Diff.tsx';
import './keep.css';

/** A lone reader always has the recorded run, with room to read both diffs before choosing. */
export default function KeepReader(props: PhoneProps<typeof keep>): JSX.Element {
  return (
    <div class="stack">
      <p class="row">
        <Provenance run={RECORDED} />
      </p>
      <div class="keep-sides">
        {RECORDED.sides.map((side) => (
          <div class="keep-side">
            <Summary run={RECORDED} side={side} />
            <Diff side={side} />
          </div>
        ))}
      </div>
      <VotePhone {...props} />
    </div>
  );
}
