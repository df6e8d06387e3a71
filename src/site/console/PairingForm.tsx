import type { JSX } from 'preact';
import { page } from '../page/page.ts';
import { CodeForm } from './CodeForm.tsx';

/** What a console without the key shows. */
export function PairingForm(): JSX.Element {
  return (
    <main class="console-message stack">
      <p class="muted">{page.lecture.title}</p>
      <h1>Pair this device</h1>
      <p>
        In the console on your laptop, choose <b>Class</b>, then <b>Pair a phone</b>, and enter the code here.
      </p>
      <p class="muted">
        On the laptop itself, open the console link that <code>lectern start</code> printed.
      </p>
      <CodeForm />
    </main>
  );
}
