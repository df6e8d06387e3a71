import { signal, type Signal } from '@preact/signals';
import { type Outcome, storage } from 'lectern/ui';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { faultIn, lengthOf } from './text.ts';
import './composer.css';

// Outside the component, so that a draft outlives a change of slide or tab.
const drafts = new Map<string, Signal<string>>();

/** It is kept for the tab too, since a phone that is short of memory reloads a page left in the background. */
function draftFor(activity: string): Signal<string> {
  const known = drafts.get(activity);
  if (known) return known;
  const [kept, name] = [storage('sessionStorage'), `lectern:draft:${activity}`];
  const draft = signal(kept?.getItem(name) ?? '');
  draft.subscribe((text) => (text ? kept?.setItem(name, text) : kept?.removeItem(name)));
  drafts.set(activity, draft);
  return draft;
}

interface Props {
  /** Its `refusal` covers text that was sent before a reload, whose outcome nothing here awaits. */
  activity: { id: string; refusal?: string };
  label: string;
  button: string;
  longest: number;
  send: (text: string) => Promise<Outcome>;
}

/** A text box that gives its text back if the room will not take it. */
export function Composer({ activity, label, button, longest, send }: Props): JSX.Element {
  const draft = draftFor(activity.id);
  const [fault, setFault] = useState<string>();
  const id = useId();
  const left = longest - lengthOf(draft.value);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const text = draft.value;
    const found = faultIn(text, longest);
    setFault(found);
    if (found) return;
    draft.value = '';
    const outcome = await send(text);
    if (outcome.ok) return;
    draft.value = `${text} ${draft.value}`.trim();
    setFault(outcome.message);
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
          setFault('');
        }}
        onKeyDown={(event) => {
          // While composing, as in Chinese or Japanese, Enter picks a character.
          if (event.key === 'Enter' && !event.isComposing) void submit(event);
        }}
      />
      <button class="button primary">{button}</button>
      {left < longest / 5 && !fault && (
        <small class="muted">{left < 0 ? `${-left} too many` : `${left} left`}</small>
      )}
      <p role="alert">{fault ?? activity.refusal}</p>
    </form>
  );
}
