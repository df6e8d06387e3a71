import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../client/link.ts';
import type { Member } from '../../room/api/types.ts';
import { api } from './api.ts';
import { attempt, confirmFirst, send } from './feedback.tsx';
import { Fold } from './Fold.tsx';
import type { LiveClass } from './live-class.ts';

const MOST_SHOWN = 30;

type Person = Pick<Member, 'id' | 'name'>;

export function PutOutButton({ link, person }: { link: Link; person: Person }): JSX.Element {
  const putOut = (): void =>
    confirmFirst({
      question: `Put ${person.name} out?`,
      consequence:
        'Their phone leaves the class, what they wrote is taken down, and their votes stop counting. Lock the class to keep them from joining as someone new.',
      yes: 'Put out',
      goAhead: () => send(link, { name: 'putOut', person: person.id, on: true }),
    });
  return (
    <button type="button" class="button small quiet" onClick={putOut}>
      Put out
    </button>
  );
}

/** Everyone in the class, newest first, so that someone who has written nothing can be found too. */
export function Members({ live: { link, info } }: { live: LiveClass }): JSX.Element {
  const [members, setMembers] = useState<Member[]>([]);
  const [query, setQuery] = useState('');
  const barred = link.desk.value?.barred.length;
  useEffect(
    () => void attempt(api<Member[]>('GET', `classes/${info.id}/members`).then(setMembers)),
    [barred, info],
  );
  const found = members
    .filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()))
    .reverse();
  return (
    <>
      <input
        type="search"
        class="field"
        aria-label="Find a name"
        placeholder="Find a name"
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <ul class="console-list" aria-label="People">
        {found.slice(0, MOST_SHOWN).map((person) => (
          <li key={person.id} class="row">
            <bdi class="user-text">
              {person.name} {!person.here && <small class="muted">away</small>}
            </bdi>
            <PutOutButton link={link} person={person} />
          </li>
        ))}
      </ul>
      {found.length > MOST_SHOWN && <p class="muted">{found.length - MOST_SHOWN} more joined earlier.</p>}
      {found.length === 0 && <p class="muted">Nobody found.</p>}
    </>
  );
}

interface RestrictedProps {
  link: Link;
  label: string;
  people: Person[];
  command: 'mute' | 'putOut';
  /** The words on the button that lifts the restriction. */
  undo: string;
}

export function Restricted({ link, label, people, command, undo }: RestrictedProps): JSX.Element | null {
  if (people.length === 0) return null;
  return (
    <Fold title={`${label} (${people.length})`}>
      <ul class="console-list" aria-label={label}>
        {people.map(({ id, name }) => (
          <li key={id} class="row">
            <bdi class="user-text">{name}</bdi>
            <button
              type="button"
              class="button small"
              onClick={() => send(link, { name: command, person: id, on: false })}
            >
              {undo}
            </button>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
