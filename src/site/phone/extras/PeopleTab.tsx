import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Link } from '../../../client/link.ts';
import { People } from '../../../ui/People.tsx';

export function PeopleTab({ link }: { link: Link }): JSX.Element {
  const me = link.me.value;
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState('');

  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    if (draft === undefined) return;
    const outcome = await link.command({ name: 'rename', to: draft });
    setProblem(outcome.ok ? '' : outcome.message);
    if (outcome.ok) setDraft(undefined);
  }

  return (
    <div class="stack phone-people">
      <h2 class="visually-hidden">People</h2>
      <form class="phone-name" onSubmit={(event) => void rename(event)}>
        <label for="name">Your name</label>
        <input
          id="name"
          class="field"
          dir="auto"
          required
          autocomplete="nickname"
          value={draft ?? me?.name}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
        <button class="button">Save</button>
        <p class="saving user-text" data-tone={problem ? 'bad' : 'warn'} role="status">
          {problem || (me?.heldName && `“${me.heldName}” is waiting for the lecturer’s approval.`)}
        </p>
      </form>
      <People link={link} watching />
    </div>
  );
}
