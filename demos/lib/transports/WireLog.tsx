import type { JSX } from 'preact';
import type { LogEntry } from './tap.ts';
import './transports.css';

const MARKS: Record<LogEntry['kind'], { arrow: string; name: string }> = {
  request: { arrow: '↑', name: 'Request' },
  response: { arrow: '↓', name: 'Response' },
  up: { arrow: '↑', name: 'From the browser' },
  down: { arrow: '↓', name: 'From the server' },
  closed: { arrow: '×', name: 'Note' },
};

export function WireLines({ log }: { log: LogEntry[] }): JSX.Element {
  return (
    <ol class="transports-lines">
      {log.map(({ kind, text, times }) => (
        <li data-kind={kind} data-comment={text.startsWith(':') || undefined}>
          <span role="img" aria-label={MARKS[kind].name}>
            {MARKS[kind].arrow}
          </span>
          <samp class="user-text">{text}</samp>
          {times && <span>{times} times</span>}
        </li>
      ))}
    </ol>
  );
}

/** Traffic, oldest first. It stays scrolled to the newest. */
export function WireLog({ log, label }: { log: LogEntry[]; label: string }): JSX.Element {
  return (
    <div class="transports-log" role="group" aria-label={label} tabIndex={0}>
      <WireLines log={log} />
    </div>
  );
}
