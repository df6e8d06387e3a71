import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../client/link.ts';
import type { Moderated } from '../../room/protocol/payloads.ts';
import { confirmFirst, send } from './feedback.tsx';
import { Fold } from './Fold.tsx';
import type { LiveClass } from './live-class.ts';
import { PutOutButton, Restricted } from './People.tsx';
import { Switch } from './Switch.tsx';

interface ListProps {
  link: Link;
  label: string;
  entries: Moderated[];
  /** By the words on its button, what each verdict does. */
  verdicts: Record<string, 'shown' | 'hidden'>;
}

/** How long the list stays as it is after the mouse last moved over it. */
const FREEZE_MS = 1000;

const keyOf = ({ activity, id }: Moderated): string => `${activity} ${id}`;

function Entries({ link, label, entries, verdicts }: ListProps): JSX.Element {
  // Under a moving mouse the list stands still, or a click would land on somebody else's post.
  const [frozen, setFrozen] = useState<Moderated[]>();

  async function judge({ activity, id, text }: Moderated, status: 'shown' | 'hidden'): Promise<void> {
    // With the text that was read, since a student can change a held name while the list stands still.
    await send(link, { name: 'moderate', activity, id, text, status });
    setFrozen(undefined);
  }

  function mute({ person, name }: Moderated): void {
    setFrozen(undefined);
    confirmFirst({
      question: `Mute ${name}?`,
      consequence: 'What they wrote is taken down, and they can write nothing more in this class.',
      yes: 'Mute',
      goAhead: () => send(link, { name: 'mute', person, on: true }),
    });
  }

  useEffect(() => {
    const timer = setTimeout(() => setFrozen(undefined), FREEZE_MS);
    return () => clearTimeout(timer);
  }, [frozen]);

  return (
    <ul class="console-list" aria-label={label} onPointerMove={() => setFrozen([...(frozen ?? entries)])}>
      {(frozen ?? entries).map((entry) => (
        <li key={keyOf(entry)}>
          <p class="user-text" dir="auto">
            {entry.text}
          </p>
          <div class="row">
            <small class="muted user-text">
              <bdi>{entry.name}</bdi> · {entry.activity ?? 'new name'}
            </small>
            {Object.entries(verdicts).map(([words, status]) => (
              <button key={words} type="button" class="button small" onClick={() => judge(entry, status)}>
                {words}
              </button>
            ))}
            <button type="button" class="button small quiet" onClick={() => mute(entry)}>
              Mute
            </button>
            {!entry.alias && link.me.value?.role === 'presenter' && (
              <PutOutButton link={link} person={{ id: entry.person, name: entry.name }} />
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function HeldCount({ live }: { live: LiveClass }): JSX.Element | null {
  const count = live.link.desk.value?.heldCount;
  if (!count) return null;
  return (
    <span class="console-held">
      {count}
      <span class="visually-hidden"> waiting</span>
    </span>
  );
}

/** For the lecturer and for an assistant. `children` is what only the lecturer has. */
export function Moderation({
  link,
  children,
}: {
  link: Link;
  children?: ComponentChildren;
}): JSX.Element | null {
  const desk = link.desk.value;
  if (!desk) return null;
  const { held, heldCount, recent, hidden, muted, barred } = desk;
  return (
    <>
      <Switch
        label="Approve first"
        hint="Nothing that a student writes is shown until you approve it. When this is off, a filter holds only what looks doubtful."
        on={desk.approveFirst}
        set={(on) => send(link, { name: 'approveFirst', on })}
      />
      <h2>Waiting for approval</h2>
      {heldCount === 0 && <p class="muted">Nothing is waiting.</p>}
      <Entries
        link={link}
        label="Waiting for approval"
        entries={held}
        verdicts={{ Approve: 'shown', Reject: 'hidden' }}
      />
      {heldCount > held.length && <p class="muted">{heldCount - held.length} more wait behind these.</p>}
      {hidden.length > 0 && (
        <Fold title="Hidden">
          <Entries link={link} label="Hidden" entries={hidden} verdicts={{ 'Show again': 'shown' }} />
        </Fold>
      )}
      <Restricted link={link} label="Muted" people={muted} command="mute" undo="Unmute" />
      <Restricted link={link} label="Out of the class" people={barred} command="putOut" undo="Let back in" />
      {children}
      <h2>Latest on show</h2>
      {recent.length === 0 && <p class="muted">Nothing is on show.</p>}
      <Entries link={link} label="Latest on show" entries={recent} verdicts={{ Hide: 'hidden' }} />
    </>
  );
}
