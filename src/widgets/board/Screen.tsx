import type { ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type board from './activity.ts';
import { Empty } from './Empty.tsx';
import { PresenterPosts } from './PresenterPosts.tsx';

export default function Screen(props: ScreenProps<typeof board>): JSX.Element {
  const { posts, total } = props.view;
  return (
    <div class="board board-screen">
      {total === 0 ? (
        <Empty {...props} title="No posts yet" hint="Write one on your phone, and it appears here." />
      ) : (
        <>
          <PresenterPosts {...props} label="Posts" posts={posts} />
          <p class="board-total">{total === 1 ? '1 post' : `${total} posts, newest first`}</p>
        </>
      )}
    </div>
  );
}
