import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type board from './activity.ts';
import { Empty } from './Empty.tsx';
import { EarlierPosts, NewPost, StudentPosts } from './StudentPosts.tsx';

export default function Phone(props: PhoneProps<typeof board>): JSX.Element {
  const { posts, total } = props.view;
  return (
    <div class="board">
      <NewPost {...props} label="Message" button="Post" />
      {total === 0 ? (
        <Empty {...props} title="No posts yet" hint="Ask a question, or say hello." />
      ) : (
        <StudentPosts {...props} label="Posts" posts={posts} />
      )}
      {total > posts.length && (
        <p class="muted">
          The latest {posts.length} of {total} posts.
        </p>
      )}
      <EarlierPosts {...props} shown={posts} />
    </div>
  );
}
