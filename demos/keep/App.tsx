import type { JSX } from 'preact';
import { Log } from '../lib/spike-run/Log.tsx';
import type { Run, Side } from '../lib/spike-run/report.ts';

const LOG_LINES = 6;

interface Props {
  run: Run;
  side: Side;
  tabs: number;
  presenting: boolean;
}

/** Where this browser can reach the apps. Unless they are shared, only the lecturer's machine can. */
function hostOf({ sharedAt }: Run, presenting: boolean): string | undefined {
  const { hostname } = location;
  if (hostname === sharedAt || hostname === 'localhost') return hostname;
  return presenting || hostname === '127.0.0.1' ? '127.0.0.1' : undefined;
}

/** A side's running app, or else its log, which says why there is none. */
export function App({ run, side, tabs, presenting }: Props): JSX.Element {
  const host = side.phase === 'running' && side.framePort ? hostOf(run, presenting) : undefined;
  if (!host) {
    return (
      <div class="card keep-absent">
        <Log side={side} lines={LOG_LINES} />
        {side.phase === 'running' && (
          <p>It runs on the lecturer’s machine, which this screen cannot reach.</p>
        )}
      </div>
    );
  }
  return (
    <div class="keep-tabs">
      {Array.from({ length: tabs }, (_, tab) => (
        <iframe
          title={`${side.name}, tab ${tab + 1}`}
          src={`http://${host}:${side.framePort}/`}
          sandbox="allow-scripts allow-forms allow-same-origin"
        />
      ))}
    </div>
  );
}
