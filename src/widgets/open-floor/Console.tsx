import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { PresenterPosts } from '../board/PresenterPosts.tsx';
import type floor from './activity.ts';
import { Picked, picker } from './Pick.tsx';

export default function Console(props: ConsoleProps<typeof floor>): JSX.Element {
  const { posts, newest, total, picked } = props.view;
  if (total === 0) return <p class="muted">Nobody has proposed anything yet.</p>;
  return (
    <div class="board">
      <Picked picked={picked} />
      {props.step === 0 && !picked && <p class="muted">Pick one, or let the next click pick the leader.</p>}
      <PresenterPosts
        {...props}
        label="Proposals"
        posts={[...posts, ...newest]}
        picked={picked?.id}
        pick={picker(props)}
      />
    </div>
  );
}
