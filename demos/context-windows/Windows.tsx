import type { ComponentChildren, JSX } from 'preact';
import type { Playhead } from '../lib/walkthrough/playhead.ts';
import { FULLEST, inThousands, LEFT_BEHIND_STEP, momentAt, total, type Entry } from './story.ts';
import './context-windows.css';
import './between.css';

interface Props {
  playhead: Playhead;
  delegated: boolean;
  /** Controls, set between the windows. */
  children?: ComponentChildren;
}

export function Windows({ playhead, delegated, children }: Props): JSX.Element {
  const { main, subagent, crossing } = momentAt(playhead, delegated);
  return (
    <div class="context-windows">
      <ContextWindow name="Main agent" entries={main} />
      <div class="context-windows-between">
        {children}
        {crossing && (
          <div key={crossing.way} class="context-windows-crossing" data-way={crossing.way}>
            <b>{crossing.title}</b>
            {crossing.lines.map((line) => (
              <span key={line}>{line}</span>
            ))}
          </div>
        )}
        <span class="context-windows-caveat">Illustrative token counts</span>
      </div>
      <ContextWindow
        name="Subagent"
        entries={subagent}
        whenEmpty={delegated ? 'Not started yet' : 'No subagent'}
        leftBehind={delegated && playhead.step >= LEFT_BEHIND_STEP}
      />
    </div>
  );
}

interface WindowProps {
  name: string;
  entries: Entry[];
  whenEmpty?: string;
  leftBehind?: boolean;
}

function ContextWindow({ name, entries, whenEmpty, leftBehind }: WindowProps): JSX.Element {
  const empty = entries.length === 0;
  return (
    <div
      class="context-windows-window"
      role="group"
      aria-label={`${name}’s window`}
      data-empty={empty || undefined}
      data-left-behind={leftBehind || undefined}
    >
      <div class="context-windows-head">
        <b>{name}</b>
        {leftBehind && <span>finished</span>}
        {!empty && <b class="context-windows-total">{inThousands(total(entries))}</b>}
      </div>
      <div class="context-windows-meter" aria-hidden="true">
        {entries.map(({ label, kind, tokens }) => (
          <i key={label} data-kind={kind} style={{ '--share': tokens / FULLEST }} />
        ))}
      </div>
      <div class="context-windows-entries">
        {entries.map(({ label, kind, tokens }) => (
          <div key={label} data-kind={kind} style={{ '--share': tokens / FULLEST }}>
            <span>{label}</span> <span>{inThousands(tokens)}</span>
          </div>
        ))}
        {empty && <span class="context-windows-empty">{whenEmpty}</span>}
      </div>
    </div>
  );
}
