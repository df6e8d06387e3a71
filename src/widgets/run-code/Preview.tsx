import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { OutputLine, ToSandbox } from '../sandbox/protocol.ts';
import { useCutOff } from '../sandbox/use-cut-off.ts';
import { useFrameMessages } from '../sandbox/use-frame.ts';

interface Props {
  sandbox: string;
  html: string;
  scripts: boolean;
  onLine?: (line: OutputLine) => void;
}

/** Give it a new key to show the HTML afresh. */
export function Preview({ sandbox, html, scripts, onLine }: Props): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const isCutOff = useCutOff(sandbox);
  useFrameMessages(frame, (message) => {
    if (message.type === 'line') onLine?.(message.line);
    if (message.type === 'started')
      frame.current?.contentWindow?.postMessage({ type: 'preview', html, scripts } satisfies ToSandbox, '*');
  });
  if (isCutOff) return <p class="muted">The result appears once you are back online.</p>;
  return (
    <iframe
      ref={frame}
      class="run-code-preview"
      title="The result"
      sandbox="allow-scripts allow-forms"
      src={sandbox}
    />
  );
}
