import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type board from './activity.ts';
import { useSteadyList } from './use-steady-list.ts';
import { Composer } from './Composer.tsx';
import { PostRow, Votes } from './PostRow.tsx';
import type { ShownPost } from './posts.ts';
import { removalOf } from './removing.ts';
import { LONGEST_POST } from './text.ts';

export type Student = Pick<PhoneProps<typeof board>, 'id' | 'own' | 'pending' | 'refusal' | 'act' | 'link'>;

function Delete({ id, student }: { id: string; student: Student }): JSX.Element {
  const removal = removalOf(id, student);
  if (removal) return <em role="status">{removal}</em>;
  return (
    <button type="button" class="board-action" onClick={() => student.act('remove', { id })}>
      Delete
    </button>
  );
}

/** Posts that a student can upvote. */
export function StudentPosts(
  props: Student & { label: string; posts: ShownPost[]; picked?: string },
): JSX.Element {
  const { own, pending, act } = props;
  const { list, hold } = useSteadyList(props.posts);
  const listId = useId();
  const upvoted = new Map(own?.upvoted.map((id) => [id, true]));
  for (const { action, input } of pending) {
    if (action !== 'upvote') continue;
    const { id, on } = input as { id: string; on: boolean };
    upvoted.set(id, on);
  }
  return (
    <ol class="board-posts" aria-label={props.label} onPointerDown={hold}>
      {list.map(({ id, name, text, votes }) => (
        <PostRow
          key={id}
          text={text}
          textId={`${listId}-${id}`}
          mark={id === props.picked ? 'picked' : undefined}
          votes={
            <button
              type="button"
              class="board-upvote"
              aria-describedby={`${listId}-${id}`}
              aria-pressed={upvoted.get(id) ?? false}
              onClick={() => act('upvote', { id, on: !upvoted.get(id) })}
            >
              <span class="visually-hidden">Upvote, </span>
              <Votes count={votes} />
            </button>
          }
        >
          <bdi>{name}</bdi>
          {own?.posts.some((mine) => mine.id === id) && <Delete id={id} student={props} />}
        </PostRow>
      ))}
    </ol>
  );
}

/** A student's posts that the class cannot see yet. */
function WaitingPosts(props: Student): JSX.Element | null {
  const { own, pending, link } = props;
  const unsent = pending.filter(({ action }) => action === 'post');
  const held = own?.posts.filter(({ held }) => held) ?? [];
  if (unsent.length + held.length === 0) return null;
  return (
    <ul class="board-posts" aria-label="Not shown yet">
      {unsent.map(({ input }, index) => (
        <PostRow key={index} text={(input as { text: string }).text} mark="waiting">
          {link?.status.value === 'online' ? 'Sending…' : 'Not sent yet. It goes when you are back online.'}
        </PostRow>
      ))}
      {held.map(({ id, text }) => (
        <PostRow key={id} text={text} mark="waiting">
          Waiting for the lecturer’s approval <Delete id={id} student={props} />
        </PostRow>
      ))}
    </ul>
  );
}

/** Where a student writes, with what they have written that is still on its way. */
export function NewPost(props: Student & { label: string; button: string; onSend: () => void }): JSX.Element {
  const hidden = props.own?.hidden;
  return (
    <>
      <Composer
        activity={props}
        label={props.label}
        button={props.button}
        longest={LONGEST_POST}
        send={(text) => {
          props.onSend();
          return props.act('post', { text });
        }}
      />
      <p class="board-hidden" role="status">
        {hidden && `The lecturer has rejected or hidden ${hidden === 1 ? 'one' : hidden} of your posts.`}
      </p>
      <WaitingPosts {...props} />
    </>
  );
}

/** A student's posts that have left the window, so that they can still delete them. */
export function EarlierPosts(props: Student & { shown: ShownPost[] }): JSX.Element | null {
  const { own, shown } = props;
  const earlier = own?.posts.filter(({ id, held }) => !held && !shown.some((post) => post.id === id)) ?? [];
  const [open, setOpen] = useState(false);
  if (earlier.length === 0) return null;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="muted">More of yours ({earlier.length})</summary>
      {open && (
        <ul class="board-posts">
          {earlier.map(({ id, text }) => (
            <PostRow key={id} text={text}>
              <Delete id={id} student={props} />
            </PostRow>
          ))}
        </ul>
      )}
    </details>
  );
}
