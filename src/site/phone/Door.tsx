import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lastClass } from '../../client/find-class.ts';
import type { Link } from '../../client/link.ts';
import { storage } from '../../ui/storage.ts';
import { page, readingUrlOf } from '../page/page.ts';
import { extras } from './load-extras.ts';

interface Props {
  link: Link;
  /** The code that this link was opened with, scanned or typed. */
  code: string;
  onCode: (code: string) => void;
}

const UNREACHABLE = 'The class cannot be reached yet. Check your Wi-Fi; this page keeps trying.';

/** Otherwise a reload would try a code that is no longer wanted. */
const dropScannedCode = (): void => history.replaceState(null, '', location.pathname);

export function NoClass(): JSX.Element {
  return (
    <main class="door">
      <h1>No class is running here</h1>
      <p class="muted">This copy of the course is for reading. In class, scan the code on the projector.</p>
      <a class="button primary" href={page.base}>
        See the lectures
      </a>
    </main>
  );
}

/** What a phone shows until it is in a class, and after the class has ended. */
export function Door({ link, code, onCode }: Props): JSX.Element {
  // It belongs to one attempt, so that a code scanned afterwards replaces it.
  const [typed, setTyped] = useState<{ link: Link; text: string }>();
  const farewell = link.farewell.value;
  const ended = farewell?.reason === 'ended';
  const waiting = link.status.value === 'offline' && UNREACHABLE;
  useEffect(() => (ended ? dropScannedCode() : undefined), [ended]);

  // A form that has been typed in stays, and so does the focus in it.
  if ((!farewell && !typed) || farewell?.reason === 'passcode') {
    return (
      <main class="door">
        <h1>Joining…</h1>
        <p class="muted" role="status">
          {waiting}
        </p>
        {waiting && extras.value && <extras.value.LastReview />}
      </main>
    );
  }

  const wasIn =
    link.classInfo.value ?? (ended ? lastClass({ storage: storage('localStorage') }).read() : undefined);
  const lecture = ended && wasIn?.lecture;
  const text = typed?.link === link ? typed.text : ended || farewell?.reason === 'new-code' ? '' : code;
  const turnedAway = !ended && (code || farewell?.reason !== 'wrong-code') && farewell?.message;

  function submit(event: Event): void {
    event.preventDefault();
    dropScannedCode();
    onCode(text);
  }

  return (
    <main class="door">
      <h1>{ended ? 'The class has ended' : 'Join the class'}</h1>
      {ended && link.unanswered.value.length > 0 && (
        <p class="saving" data-tone="bad" role="status">
          The last thing that you sent was never confirmed. It may have come too late to count.
        </p>
      )}
      {extras.value && <extras.value.LastReview classId={wasIn?.id} />}
      {lecture && (
        <a class="button primary" href={readingUrlOf(lecture)}>
          Read the lecture
        </a>
      )}
      <form class="stack" onSubmit={submit}>
        <label for="code">{ended ? 'The code of another class' : 'The code on the projector'}</label>
        <input
          id="code"
          class="field"
          required
          maxLength={16}
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setTyped({ link, text: currentTarget.value })}
        />
        <button class={lecture ? 'button' : 'button primary'}>Join</button>
        <p class="saving" data-tone={farewell ? 'bad' : 'muted'} role="alert">
          {farewell ? turnedAway : waiting || 'Joining…'}
        </p>
      </form>
      <a href={page.base}>See the lectures</a>
    </main>
  );
}
