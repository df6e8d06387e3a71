import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RankedPosts } from '../board/Browse.tsx';
import { Empty } from '../board/Empty.tsx';
import { EarlierPosts, NewPost, StudentPosts } from '../board/StudentPosts.tsx';
import type floor from './activity.ts';
import { Picked } from './Pick.tsx';

type Props = PhoneProps<typeof floor>;

function Leaders({ onMore, ...props }: Props & { onMore: () => void }): JSX.Element {
  const { posts, newest, total, picked } = props.view;
  if (total === 0) return <Empty {...props} title="No proposals yet" hint="Make the first." />;
  return (
    <>
      <StudentPosts {...props} label="Proposals" posts={posts} picked={picked?.id} />
      {total > posts.length + newest.length && (
        <button type="button" class="button" onClick={onMore}>
          Show more
        </button>
      )}
      {newest.length > 0 && (
        <>
          <p class="muted">Newest</p>
          <StudentPosts {...props} label="Newest proposals" posts={newest} picked={picked?.id} />
        </>
      )}
      <EarlierPosts {...props} shown={[...posts, ...newest]} />
    </>
  );
}

export default function Phone(props: Props): JSX.Element {
  const { posts, total, picked } = props.view;
  const [from, setFrom] = useState<number>();
  return (
    <div class="board">
      <Picked picked={picked} />
      <NewPost {...props} label="Your proposal" button="Propose" onSend={() => setFrom(undefined)} />
      {from && from < total ? (
        <RankedPosts
          {...props}
          label="Proposals"
          picked={picked?.id}
          from={from}
          first={posts.length}
          onMove={setFrom}
        />
      ) : (
        <Leaders {...props} onMore={() => setFrom(posts.length)} />
      )}
    </div>
  );
}
