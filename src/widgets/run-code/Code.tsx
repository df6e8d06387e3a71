import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PrismEditor } from 'prism-code-editor';
import 'prism-code-editor/layout.css';
import type { Settings } from './activity.ts';

interface Props {
  settings: Settings;
  /** Unset if it is as the lecture has it. */
  edited: string | undefined;
  /** Without this it can only be read. */
  onInput?: (code: string) => void;
}

/** The code as the build coloured it, and in an editor once that is needed and has loaded. */
export function Code({ settings, edited, onInput }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<PrismEditor>();
  const value = edited ?? settings.code;
  const latest = useRef({ value, onInput });
  latest.current = { value, onInput };
  const needsEditor = onInput !== undefined || edited !== undefined || editor !== undefined;

  useEffect(() => {
    if (!needsEditor) return;
    import('./editor.ts').then(
      ({ startEditor }) => {
        const options = {
          language: settings.language,
          value: latest.current.value,
          readOnly: !latest.current.onInput,
        };
        if (holder.current)
          setEditor(
            startEditor(holder.current, { ...options, onInput: (code) => latest.current.onInput?.(code) }),
          );
      },
      () => undefined,
    );
  }, [needsEditor]);

  useLayoutEffect(() => {
    const readOnly = !onInput;
    if (editor && editor.textarea.value !== value) editor.setOptions({ value });
    if (editor && editor.options.readOnly !== readOnly) editor.setOptions({ readOnly, value });
  });

  return (
    <div class="run-code-source">
      <div ref={holder} />
      {!editor &&
        (edited === undefined ? (
          <pre tabIndex={0} dangerouslySetInnerHTML={{ __html: settings.html }} />
        ) : (
          <pre tabIndex={0}>{edited}</pre>
        ))}
    </div>
  );
}
