/** A phone fetches this only in a class that has a class list. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Link } from '../../client/link.ts';
import { request } from '../../client/request.ts';
import { stored } from '../../client/stored.ts';
import { storage } from '../../ui/storage.ts';
import { loadExtras } from './load-extras.ts';
import './passcode.css';

const UNREACHABLE = {
  reason: 'offline',
  message: 'The class cannot be reached. Check your Wi-Fi, and try again.',
};

// Signing out in one tab signs out the others.
addEventListener('storage', ({ key, newValue }) => key === 'lectern:pass' && !newValue && location.reload());

function WhatIsRecorded({ alias }: { alias?: string }): JSX.Element {
  return (
    <dl class="recorded-facts">
      <dt>Recorded under your name, for the lecturer</dt>
      <dd>That you attended, your votes and answers, and whether they were right.</dd>
      <dt>Never linked to you</dt>
      <dd>
        Your posts, word-cloud words, upvotes and “I’m lost”. Posts are signed{' '}
        {alias ? `“${alias}”` : 'with a made-up name'}. The projector never shows who answered what.
      </dd>
    </dl>
  );
}

function PasscodeForm({ onPass }: { onPass: (pass: string) => void }): JSX.Element {
  const [passcode, setPasscode] = useState('');
  const [problem, setProblem] = useState('');
  const [checking, setChecking] = useState(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (checking) return;
    setChecking(true);
    const init = { method: 'POST', body: JSON.stringify({ passcode }) };
    const answer = await request<{ pass: string }>(location.origin, 'passcode', init).catch(
      () => UNREACHABLE,
    );
    setChecking(false);
    if ('reason' in answer) return setProblem(answer.message);
    stored({ storage: storage('localStorage') }, 'pass').write(answer.pass);
    onPass(answer.pass);
  }

  return (
    <main class="door door-passcode">
      <h1>Sign in to the class</h1>
      <form class="stack" onSubmit={(event) => void submit(event)}>
        <label for="passcode">Your passcode, from the lecturer</label>
        <input
          id="passcode"
          class="field"
          required
          maxLength={24}
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          value={passcode}
          onInput={({ currentTarget }) => setPasscode(currentTarget.value)}
        />
        <button class="button primary">Join</button>
        <p class="saving" data-tone={checking ? 'muted' : 'bad'} role="alert">
          {checking ? 'Checking…' : problem}
        </p>
      </form>
      <WhatIsRecorded />
    </main>
  );
}

/** In sight all through a class that records, since a browser that has given the passcode once is not asked again. */
function Recorded({ link }: { link: Link }): JSX.Element | null {
  const recorded = link.me.value?.recorded;
  if (!recorded) return null;
  return (
    <aside class="recorded" aria-label="What is recorded">
      <details>
        <summary class="user-text">
          Attendance and answers are recorded as <b>{recorded.as}</b>
        </summary>
        <WhatIsRecorded alias={recorded.alias} />
        <button type="button" class="button small" onClick={async () => (await loadExtras()).signOut(link)}>
          Sign out of this browser
        </button>
      </details>
    </aside>
  );
}

const passcodeParts = { PasscodeForm, Recorded };

export type PasscodeParts = typeof passcodeParts;
export default passcodeParts;
