import type { JSX } from 'preact';
import './parts.css';
import type { Run, Side } from './report.ts';
import { figures, isBusy, PHASES, provenance } from './words.ts';

export function Provenance({ run }: { run: Run }): JSX.Element {
  return <span class={run.scripted ? 'badge warn' : 'badge good'}>{provenance(run)}</span>;
}

export function Heading({ side }: { side: Side }): JSX.Element {
  const [phase, tone] = PHASES[side.phase];
  return (
    <p class="spike-heading">
      <b class="user-text">{side.name}</b>
      <span class={`badge ${tone}`} data-busy={isBusy(side)}>
        {phase}
      </span>
      <span class="spike-place">
        {side.branch} :{side.port}
      </span>
    </p>
  );
}

/** The agent's own three lines, or what became of it. */
export function Account({ side }: { side: Side }): JSX.Element {
  return (
    <div class="spike-account user-text">
      {side.problem && <p class="spike-problem">{side.problem}</p>}
      {side.account.map((line) => {
        const [, label, rest] = /^(\w{1,12}:)?(.*)$/.exec(line) ?? [];
        return (
          <p dir="auto">
            {label && <b>{label}</b>}
            {rest}
          </p>
        );
      })}
      {!side.problem && side.account.length === 0 && (
        <p class="muted">
          {isBusy(side) ? `No report yet. ${side.log.at(-1) ?? ''}` : 'It gave no account.'}
        </p>
      )}
    </div>
  );
}

/** All that is said of a side, for a column of text. */
export function Summary({ run, side }: { run: Run; side: Side }): JSX.Element {
  return (
    <>
      <Heading side={side} />
      <Account side={side} />
      <small class="muted">{figures(run, side)}</small>
    </>
  );
}
