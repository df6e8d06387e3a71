import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { Empty } from '../board/Empty.tsx';
import { EarlierPosts, NewPost, StudentPosts } from '../board/StudentPosts.tsx';
import type floor from './activity.ts';
import { Picked } from './Pick.tsx';

export default function Phone(props: PhoneProps<typeof floor>): JSX.Element {
  const { posts, newest, total, picked } = props.view;
  return (
    <div class="board">
      <Picked picked={picked} />
      <NewPost {...props} label="Your proposal" button="Propose" />
      {total === 0 ? (
        <Empty {...props} title="No proposals yet" hint="Make the first." />
      ) : (
        <StudentPosts {...props} label="Proposals" posts={posts} picked={picked?.id} />
      )}
      {newest.length > 0 && (
        <>
          <p class="muted">Newest</p>
          <StudentPosts {...props} label="Newest proposals" posts={newest} picked={picked?.id} />
        </>
      )}
      <EarlierPosts {...props} shown={[...posts, ...newest]} />
    </div>
  );
}
