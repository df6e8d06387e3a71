import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type board from './activity.ts';
import { OlderPosts, RankedPosts } from './Browse.tsx';
import { Empty } from './Empty.tsx';
import { EarlierPosts, NewPost, StudentPosts } from './StudentPosts.tsx';

type Props = PhoneProps<typeof board>;

interface Page {
  byVotes: boolean;
  /** Without it, the head of the list. */
  from?: number;
}

function Posts({
  page,
  setPage,
  ...props
}: Props & { page: Page; setPage: (to: Page) => void }): JSX.Element {
  const { posts, total } = props.view;
  const { byVotes, from } = page;
  const older = total - posts.length;
  const onMove = (to: number | undefined): void => setPage({ byVotes, from: to });
  if (byVotes) return <RankedPosts {...props} label="Posts" from={from ?? 0} first={0} onMove={onMove} />;
  if (from) return <OlderPosts {...props} label="Posts" from={from} latestFrom={older} onMove={onMove} />;
  return (
    <>
      <StudentPosts {...props} label="Posts" posts={posts} />
      {older > 0 && (
        <div class="row">
          <button type="button" class="button" onClick={() => onMove(older)}>
            Older
          </button>
          <span class="muted">
            The latest {posts.length} of {total} posts.
          </span>
        </div>
      )}
      <EarlierPosts {...props} shown={posts} />
    </>
  );
}

export default function Phone(props: Props): JSX.Element {
  const { total } = props.view;
  const [page, setPage] = useState<Page>({ byVotes: false });
  return (
    <div class="board">
      <NewPost {...props} label="Message" button="Post" onSend={() => setPage({ byVotes: false })} />
      {total === 0 ? (
        <Empty {...props} title="No posts yet" hint="Ask a question, or say hello." />
      ) : (
        <>
          <div class="row board-order" role="group" aria-label="Order">
            {[false, true].map((byVotes) => (
              <button
                type="button"
                class="button small"
                aria-pressed={byVotes === page.byVotes}
                onClick={() => setPage({ byVotes })}
              >
                {byVotes ? 'Top voted' : 'Newest'}
              </button>
            ))}
          </div>
          <Posts {...props} page={page} setPage={setPage} />
        </>
      )}
    </div>
  );
}
