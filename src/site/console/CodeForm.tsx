import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api } from './api.ts';
import { keepKey, keyWasRefused, scannedCode } from './key.ts';
import './fields.css';

/** Trades a one-time code, scanned or typed, for the key. */
export function CodeForm(): JSX.Element {
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState(
    keyWasRefused.value
      ? 'The server does not know this link’s key. The link may have been cut short, or the key replaced.'
      : '',
  );

  function pair(code: string): void {
    api<{ key: string }>('POST', 'pair', { code: code.replace(/[\s-]/g, '') }).then(
      ({ key }) => keepKey(key),
      (error: Error) => setProblem(error.message),
    );
  }

  useEffect(() => {
    if (scannedCode.value) pair(scannedCode.value);
    scannedCode.value = undefined;
  }, [scannedCode.value]);

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        pair(code);
      }}
    >
      <label class="console-field">
        Pairing code
        <input
          class="field console-code"
          required
          autocomplete="one-time-code"
          autocapitalize="characters"
          spellcheck={false}
          value={code}
          onInput={({ currentTarget }) => setCode(currentTarget.value)}
        />
      </label>
      <button class="button primary">Pair</button>
      <p class="saving" data-tone="bad" role="alert">
        {problem}
      </p>
    </form>
  );
}
