import { CopyButton, type WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { NetworkLabel } from '../lib/transports/Controls.tsx';
import { toNewBench } from '../lib/transports/tap.ts';
import { useNetwork } from '../lib/transports/use-network.ts';
import { useRunning } from '../lib/transports/use-running.ts';
import { useStepForward } from '../lib/transports/use-step-forward.ts';
import { WireLines, WireLog } from '../lib/transports/WireLog.tsx';
import { EXAMPLE } from './example.ts';
import { StreamSession, type Stream } from './session.ts';
import './sse-wire.css';

const IDS_SHOWN = 8;

const NOTICES: Record<Stream['status'], string> = {
  stopped: 'Not running',
  connecting: 'Connecting…',
  open: 'Open',
  cut: 'Cut. It will retry.',
  replaced: 'Closed: you have other streams open.',
  spent: 'The class has used its share of requests.',
};

function Resumption({ resumed }: Pick<Stream, 'resumed'>): JSX.Element {
  if (!resumed) {
    return <p>Cut the stream, and the browser comes back by itself, naming the last event that it had.</p>;
  }
  if (!resumed.lastEventId)
    return <p>The browser came back with no id to send, as no event had reached it.</p>;
  return (
    <p>
      The browser came back and sent <code class="sse-wire-header">Last-Event-ID: {resumed.lastEventId}</code>
    </p>
  );
}

/** The address holds a ticket, so a projector shows only the start of it. */
function Terminal({ url, projected }: { url: URL; projected: boolean }): JSX.Element {
  const command = `curl -N "${url}"`;
  return (
    <div class="sse-wire-terminal">
      <span class="muted">Read it in a terminal</span>
      <code class="user-text">{projected ? `curl -N "${url.origin}/…"` : command}</code>
      <CopyButton text={command} label="Copy the whole curl command" />
    </div>
  );
}

export default function Screen(props: WidgetProps<object>): JSX.Element {
  const { link, place, step } = props;
  const session = useMemo(() => new StreamSession(), []);
  const runs = useRunning(props) && place !== 'console';
  const source = useNetwork(link, 'sse-wire', runs, () => import('./service.ts'));
  const network = useMemo(() => source.connect && toNewBench(source.connect('you')), [source.connect]);
  const stream = session.stream.value;
  const { status, received, resumed } = stream;
  const isExample = status === 'stopped' && stream.head.length === 0;
  const { head, body } = isExample ? EXAMPLE : stream;

  useEffect(() => (runs && network ? session.start(network) : undefined), [runs, network]);
  useEffect(() => {
    if (status === 'spent') source.simulate(true);
  }, [status]);
  useStepForward(step, runs, () => session.cut());

  return (
    <div class="transports sse-wire" data-place={place}>
      <div class="sse-wire-columns">
        <div class="sse-wire-bytes">
          <WireLines log={head} />
          <WireLog log={body} label="The stream’s bytes" />
        </div>
        <div class="sse-wire-side">
          <div class="transports-bar">
            {isExample && <span class="badge">An example, not a recording</span>}
            {(!isExample || source.unreachable) && <NetworkLabel source={source} place={place} />}
          </div>
          {!isExample && (
            <div class="stack">
              <p class="muted">
                Events that <code>onmessage</code> got
              </p>
              <ol class="sse-wire-ids">
                {received.slice(-IDS_SHOWN).map((id) => (
                  <li key={id} data-last={String(id) === resumed?.lastEventId}>
                    {id}
                  </li>
                ))}
              </ol>
            </div>
          )}
          <div class="sse-wire-resumption stack" role="status">
            {isExample && (
              <p>
                An event is an <code>id:</code> line, a <code>data:</code> line and a blank line. A line that
                starts with a colon is a comment.
              </p>
            )}
            <Resumption resumed={status === 'cut' ? undefined : resumed} />
          </div>
          {!isExample && (
            <div class="row">
              <button
                type="button"
                class="button primary"
                aria-disabled={status !== 'open'}
                onClick={() => session.cut()}
              >
                Cut the stream
              </button>
              <span class="muted" role="status">
                {NOTICES[status]}
              </span>
            </div>
          )}
        </div>
      </div>
      {network && !source.simulated && <Terminal url={network.url('stream')} projected={place === 'deck'} />}
    </div>
  );
}
