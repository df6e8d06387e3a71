import type { JSX } from 'preact';
import { Log } from '../lib/spike-run/Log.tsx';
import { Heading } from '../lib/spike-run/Parts.tsx';
import type { Run } from '../lib/spike-run/report.ts';
import './spike.css';
import { figures } from '../lib/spike-run/words.ts';

/** Both agents' progress, side by side. */
export function Lanes({ run, lines }: { run: Run; lines?: number }): JSX.Element {
  return (
    <div class="spike-lanes">
      {run.sides.map((side) => (
        <div class="card spike-lane">
          <Heading side={side} />
          {side.idea && <p class="spike-idea user-text">{side.idea}</p>}
          <Log side={side} lines={lines} />
          <p class="spike-figures">{figures(run, side)}</p>
        </div>
      ))}
    </div>
  );
}
