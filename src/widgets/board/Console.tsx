import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type board from './activity.ts';
import { PresenterPosts } from './PresenterPosts.tsx';

export default function Console(props: ConsoleProps<typeof board>): JSX.Element {
  const { posts, top, total } = props.view;
  const [byVotes, setByVotes] = useState(false);
  if (total === 0) return <p class="muted">Nobody has posted yet.</p>;
  return (
    <div class="board">
      <label>
        <input type="checkbox" checked={byVotes} onChange={() => setByVotes(!byVotes)} /> Most upvoted first
      </label>
      {byVotes && top.length === 0 && <p class="muted">No post has an upvote yet.</p>}
      <PresenterPosts {...props} key={byVotes} label="Posts" posts={byVotes ? top : posts} />
    </div>
  );
}
