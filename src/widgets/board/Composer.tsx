import { signal, type Signal } from '@preact/signals';
import { type Outcome, storage } from 'lectern/ui';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { faultIn, lengthOf } from './text.ts';
import './composer.css';

const REPEAT_MS = 1000;

interface Draft {
  text: Signal<string>;
  /** What is wrong with that text. */
  fault: Signal<string | undefined>;
  /** The room's refusal of an earlier action, once the student has typed on. */
  dismissed: Signal<string | undefined>;
}

// Outside the component, so that a draft outlives a change of slide or tab.
const drafts = new Map<string, Draft>();

/** Its text is kept for the tab too, since a phone that is short of memory reloads a page left in the background. */
function draftFor(activity: string): Draft {
  const known = drafts.get(activity);
  if (known) return known;
  const [kept, name] = [storage('sessionStorage'), `lectern:draft:${activity}`];
  const draft: Draft = { text: signal(kept?.getItem(name) ?? ''), fault: signal(), dismissed: signal() };
  draft.text.subscribe((text) => (text ? kept?.setItem(name, text) : kept?.removeItem(name)));
  drafts.set(activity, draft);
  return draft;
}

interface Props {
  /** Its `refusal` covers its other actions, such as a deletion, and text that was sent before a reload. */
  activity: { id: string; pending: unknown[]; refusal?: string };
  label: string;
  button: string;
  longest: number;
  send: (text: string) => Promise<Outcome>;
}

/** A text box that gives its text back if the room will not take it. */
export function Composer({ activity, label, button, longest, send }: Props): JSX.Element {
  const { text: draft, fault, dismissed } = draftFor(activity.id);
  const { pending, refusal } = activity;
  const id = useId();
  const sentAt = useRef(0);
  const left = longest - lengthOf(draft.value);
  const problem = fault.value ?? (refusal === dismissed.value ? undefined : refusal);

  // Any new action may have put the problem right, as removing a word does when there were none left.
  const pendingBefore = useRef(pending.length);
  useLayoutEffect(() => {
    if (pending.length > pendingBefore.current) fault.value = dismissed.value = undefined;
    pendingBefore.current = pending.length;
  }, [pending.length]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const text = draft.value;
    // Enter, pressed twice or held.
    if (!text && Date.now() - sentAt.current < REPEAT_MS) return;
    fault.value = faultIn(text, longest);
    if (fault.value) return;
    draft.value = '';
    sentAt.current = Date.now();
    const outcome = await send(text);
    if (outcome.ok) return;
    draft.value = `${text} ${draft.value}`.trim();
    fault.value = outcome.message;
  }

  return (
    <form class="board-composer" onSubmit={submit}>
      <label for={id}>{label}</label>
      <textarea
        id={id}
        class="field"
        dir="auto"
        rows={longest > 100 ? 2 : 1}
        enterkeyhint="send"
        aria-invalid={left < 0}
        value={draft.value}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
          fault.value = undefined;
          dismissed.value = refusal;
        }}
        onKeyDown={(event) => {
          // While composing, as in Chinese or Japanese, Enter picks a character.
          if (event.key === 'Enter' && !event.isComposing) void submit(event);
        }}
      />
      <button class="button primary">{button}</button>
      {left < longest / 5 && !problem && (
        <small class="muted">{left < 0 ? `${-left} too many` : `${left} left`}</small>
      )}
      <p role="alert">{problem}</p>
    </form>
  );
}
