import type { ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { Empty } from '../board/Empty.tsx';
import { PresenterPosts } from '../board/PresenterPosts.tsx';
import type floor from './activity.ts';
import { Picked, picker } from './Pick.tsx';

export default function Screen(props: ScreenProps<typeof floor>): JSX.Element {
  const { posts, total, picked } = props.view;
  return (
    <div class="board board-screen open-floor-screen">
      <Picked picked={picked} />
      {total === 0 ? (
        <Empty {...props} title="No proposals yet" hint="Make one on your phone, and upvote what you like." />
      ) : (
        <>
          <PresenterPosts
            {...props}
            label="Proposals"
            posts={posts}
            picked={picked?.id}
            pick={picker(props)}
          />
          <p class="board-total">{total === 1 ? '1 proposal' : `${total} proposals, most upvoted first`}</p>
        </>
      )}
    </div>
  );
}
