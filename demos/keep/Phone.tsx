import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { Provenance, Summary } from '../lib/spike-run/Parts.tsx';
import VotePhone from 'lectern/widgets/vote/Phone';
import type keep from './activity.ts';

export default function KeepPhone(props: PhoneProps<typeof keep>): JSX.Element {
  const { run, kept } = props.view;
  return (
    <div class="stack">
      <VotePhone {...props} />
      <p class="row">
        <Provenance run={run} />
      </p>
      {run.sides.map((side, index) => (
        <div class="card spike-account" data-kept={index === kept}>
          {index === kept && <b>The class keeps this one.</b>}
          <Summary run={run} side={side} />
          {run.sharedAt && side.phase === 'running' && (
            <a href={`http://${run.sharedAt}:${side.port}/`} target="_blank" rel="noopener">
              Try {side.name}
            </a>
          )}
        </div>
      ))}
    </div>
  );
}
