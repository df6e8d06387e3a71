/** How the console speaks up: a failure in a corner, and a question before anything drastic. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Link } from '../../client/link.ts';
import type { Command } from '../../room/protocol/payloads.ts';
import './feedback.css';

const FAILURE_SHOWN_MS = 8000;

interface Confirmation {
  question: string;
  consequence: string;
  /** The words on the button that goes ahead. */
  yes: string;
  goAhead: () => unknown;
}

const failure = signal<{ message: string }>();
const asked = signal<Confirmation>();

/** Shows why some work failed, if it does. */
export async function attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    failure.value = error as Error;
    return undefined;
  }
}

/** Says whether the room took the command, and shows why if it did not. */
export async function send(link: Link, command: Command): Promise<boolean> {
  const outcome = await link.command(command);
  failure.value = outcome.ok ? undefined : outcome;
  return outcome.ok;
}

export function showFailure(message: string): void {
  failure.value = { message };
}

export function clearFailure(): void {
  failure.value = undefined;
}

export function confirmFirst(confirmation: Confirmation): void {
  asked.value = confirmation;
}

function Question({ question, consequence, yes, goAhead }: Confirmation): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="card console-dialog"
      aria-labelledby="asked"
      onClose={() => (asked.value = undefined)}
    >
      <form method="dialog" class="stack">
        <h2 id="asked" class="user-text">
          {question}
        </h2>
        <p>{consequence}</p>
        <div class="row">
          <button class="button">Cancel</button>
          <button class="button primary" onClick={() => void goAhead()}>
            {yes}
          </button>
        </div>
      </form>
    </dialog>
  );
}

export function Feedback(): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(clearFailure, FAILURE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [failure.value]);
  return (
    <>
      <div class="console-failure" role="alert">
        {failure.value && <p class="card">{failure.value.message}</p>}
      </div>
      {asked.value && <Question {...asked.value} />}
    </>
  );
}
