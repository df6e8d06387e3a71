/** Who may come into the class, besides those who hold the key or the join code. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OpenClass } from '../../room/api/types.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { plural } from '../../ui/plural.ts';
import { page } from '../page/page.ts';
import { api } from './api.ts';
import { attempt, confirmFirst, send } from './feedback.tsx';
import type { LiveClass } from './live-class.ts';
import { Switch } from './Switch.tsx';

export function RosterSwitch({ live: { link, info } }: { live: LiveClass }): JSX.Element | null {
  const roster = info.joining?.roster;
  if (!roster) return null;
  return (
    <Switch
      label="Admit only the class list"
      hint={`It has ${plural(roster.size, 'student')}, whose attendance and answers are recorded. When this is off, newcomers need no passcode and are anonymous. Those who have joined stay as they are.`}
      on={roster.only}
      set={(on) => send(link, { name: 'rosterOnly', on })}
    />
  );
}

export function AssistantLink({ origin }: { origin: string }): JSX.Element {
  const [token, setToken] = useState<string>();
  const [done, setDone] = useState('');
  // Asked for each time, since another console may have withdrawn it.
  useEffect(() => {
    const path = `lectures/${encodeURIComponent(page.lecture.id)}/class`;
    void attempt(api<{ open?: OpenClass }>('GET', path)).then((found) =>
      setToken(found?.open?.assistantToken),
    );
  }, []);

  async function withdraw(): Promise<void> {
    setToken((await api<{ token: string }>('DELETE', 'assistant')).token);
    setDone('The old link no longer works. This one is new.');
  }
  const confirmWithdrawal = (): void =>
    confirmFirst({
      question: 'Withdraw the assistant’s link?',
      consequence:
        'Everyone who has it is shut out at once, from every class. You get a new link to give out.',
      yes: 'Withdraw',
      goAhead: () => attempt(withdraw()),
    });

  const path = `${page.base}join/assistant/#assistant=${token}`;
  return (
    <section class="card stack">
      <h2>Assistant’s link</h2>
      <p class="muted">
        It can moderate and read the board, in every class of the course. It cannot move slides, read notes or
        delete anything.
      </p>
      {token && (
        <div class="row">
          <a class="button small" href={path} target="_blank" rel="noopener">
            Open as an assistant
          </a>
          <CopyButton text={origin + path} label="Copy the assistant’s link" />
          <button type="button" class="button small" onClick={confirmWithdrawal}>
            Withdraw the link
          </button>
          <span role="status">{done}</span>
        </div>
      )}
    </section>
  );
}
