import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { showBytes, showTime, UNMEASURED } from '../lib/transports/figures.ts';
import { LANE_TITLES, type LaneName } from '../lib/transports/lane.ts';
import { LONGEST_TEXT } from '../lib/transports/message.ts';
import { WireLog } from '../lib/transports/WireLog.tsx';
import type { BenchSession, LaneState } from './session.ts';
import { SUMMARIES } from './words.ts';

const ROWS_SHOWN = 3;
/** The figures that a slide leaves out. */
const DETAILS = ['Last delay', 'Bytes'];

interface LaneProps {
  lane: LaneName;
  session: BenchSession;
  /** The slide's caption is about this lane. */
  inFocus: boolean;
  wireOpen: boolean;
  toggleWire: () => void;
}

function PostForm({
  lane,
  session,
  disabled,
}: Pick<LaneProps, 'lane' | 'session'> & { disabled: boolean }): JSX.Element {
  const [text, setText] = useState('');
  const [failed, setFailed] = useState(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const sent = await session.post(lane, text.trim() || 'Hello');
    setFailed(!sent);
    if (sent) setText((typed) => (typed === text ? '' : typed));
  }

  return (
    <form class="transport-bench-post" onSubmit={submit}>
      <input
        class="field"
        aria-label={`Text to send by ${LANE_TITLES[lane]}`}
        placeholder="Hello"
        maxLength={LONGEST_TEXT}
        value={text}
        disabled={disabled}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button class="button small" aria-label={`Send by ${LANE_TITLES[lane]}`} disabled={disabled}>
        Send
      </button>
      {failed && <p role="alert">Not sent. Try again.</p>}
    </form>
  );
}

function Figures({ state: { lastDelay, timed, cost } }: { state: LaneState }): JSX.Element {
  const figures = {
    'Last delay': showTime(lastDelay),
    'Mean delay': showTime(timed.count ? timed.total / timed.count : undefined),
    Requests: cost?.requests ?? UNMEASURED,
    Bytes: showBytes(cost?.bytes),
    'Held open': cost?.held ?? UNMEASURED,
  };
  return (
    <dl class="transport-bench-figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name} data-detail={DETAILS.includes(name) || undefined}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Lane({ lane, session, inFocus, wireOpen, toggleWire }: LaneProps): JSX.Element {
  const state = session.lanes[lane].value;
  const { rows, cut, log } = state;
  const idle = session.status.value !== 'running';
  const title = LANE_TITLES[lane];
  return (
    <>
      <div
        class="transport-bench-lane"
        role="group"
        aria-label={title}
        data-lane={lane}
        data-focus={inFocus}
        data-cut={cut}
        data-open={wireOpen}
      >
        <p class="transport-bench-title">
          <b>{title}</b>
          {rows.length > 0 && (
            <span class="muted">
              {rows.at(-1)?.id}
              <span class="visually-hidden"> messages</span>
            </span>
          )}
        </p>
        {rows.length === 0 ? (
          <p class="transport-bench-rows muted">{SUMMARIES[lane]}</p>
        ) : (
          <ol class="transport-bench-rows">
            {rows.slice(-ROWS_SHOWN).map(({ id, html }) => (
              // `rowsIn` lets through nothing but a paragraph of escaped text.
              <li key={id} dir="auto" dangerouslySetInnerHTML={{ __html: html }} />
            ))}
          </ol>
        )}
        <Figures state={state} />
        <div class="transport-bench-controls">
          <PostForm lane={lane} session={session} disabled={idle || cut} />
          <div class="transport-bench-switches">
            {lane === 'reload' && (
              <button
                type="button"
                class="button small"
                disabled={idle || cut}
                onClick={() => session.reload()}
              >
                Reload
              </button>
            )}
            <button
              type="button"
              class="button small"
              role="switch"
              aria-checked={cut}
              aria-label={`Cut ${title}`}
              disabled={idle}
              onClick={() => session.setCut(lane, !cut)}
            >
              Cut
            </button>
            <button
              type="button"
              class="button small"
              aria-expanded={wireOpen}
              aria-label={`Wire of ${title}`}
              disabled={log.length === 0 && !wireOpen}
              onClick={toggleWire}
            >
              Wire
            </button>
          </div>
        </div>
      </div>
      {wireOpen && (
        <div class="transport-bench-wire">
          <p class="muted">On the wire, as the server saw it</p>
          <WireLog log={log} label={`Traffic of ${title}`} />
        </div>
      )}
    </>
  );
}
