import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Settings, Work } from './activity.ts';
import { Code } from './Code.tsx';
import { Preview } from './Preview.tsx';
import './run-code.css';
import { type Controls, isBusy } from './use-work.ts';

const NAMES = { javascript: 'JavaScript', typescript: 'TypeScript', python: 'Python', html: 'HTML' };

interface Props {
  settings: Settings;
  work: Work;
  /** Without these, it only shows someone else's work. */
  controls?: Controls;
  /** Whether an HTML preview may be drawn here, and whether with its scripts if it has any. */
  preview: 'none' | 'still' | 'live';
  /** More buttons. */
  children?: ComponentChildren;
}

function statusOf({ status, lines }: Work, { language }: Settings): string {
  if (status === 'starting') return language === 'python' ? 'Starting Python…' : 'Running…';
  if (status === 'done') return lines.length === 0 && language !== 'html' ? 'Finished, with no output' : '';
  return { idle: '', running: 'Running…', stopped: 'Stopped' }[status];
}

function Lines({ lines }: Pick<Work, 'lines'>): JSX.Element {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [lines]);
  return (
    <pre
      ref={box}
      class="run-code-lines"
      style={{ '--printed': lines.length }}
      role="log"
      aria-label="Output"
      tabIndex={0}
    >
      {lines.map(({ text, isError }) => (
        <span data-error={isError}>{`${text}\n`}</span>
      ))}
    </pre>
  );
}

/** The code, its buttons, and what it has printed. */
export function Panel({ settings, work, controls, preview, children }: Props): JSX.Element {
  const rows = (work.code ?? settings.code).split('\n');
  const size = { '--lines': rows.length, '--columns': Math.max(...rows.map(({ length }) => length)) };
  const isHtml = settings.language === 'html';

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) controls?.run();
    // The arrow keys are then the deck's again.
    else if (event.key === 'Escape') (event.target as HTMLElement).blur();
  }

  return (
    <div class="run-code" style={size} data-language={settings.language} onKeyDown={onKeyDown}>
      <div class="run-code-bar">
        <span class="run-code-title">{settings.title ?? NAMES[settings.language]}</span>
        <span role="status">{statusOf(work, settings)}</span>
        {children}
        {controls && work.code !== undefined && (
          <button type="button" class="button small quiet" onClick={controls.restore}>
            Undo edits
          </button>
        )}
        {controls && isBusy(work) && (
          <button type="button" class="button small" onClick={controls.stop}>
            Stop
          </button>
        )}
        {controls && (
          <button type="button" class="button small primary" onClick={controls.run}>
            Run
          </button>
        )}
      </div>
      <Code settings={settings} edited={work.code} onInput={controls?.edit} />
      {isHtml && work.ran !== undefined && preview !== 'none' && (
        <Preview
          key={`${work.runs} ${preview}`}
          sandbox={settings.sandbox}
          html={work.ran}
          scripts={settings.scripts && preview === 'live'}
          onLine={controls?.print}
        />
      )}
      {work.lines.length > 0 && <Lines lines={work.lines} />}
    </div>
  );
}
