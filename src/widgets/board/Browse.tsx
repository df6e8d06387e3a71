import { useList } from 'lectern/ui';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ShownPost } from './posts.ts';
import { type Student, StudentPosts } from './StudentPosts.tsx';

const AT_A_TIME = 20;

interface Props extends Student {
  label: string;
  picked?: string;
  /** Where the posts on show begin. */
  from: number;
  /** With nothing, it goes back to the posts that the activity's view has. */
  onMove: (from: number | undefined) => void;
}

interface PageProps extends Props {
  posts: ShownPost[] | undefined;
  /** The buttons' words, and where each leads. One with no words is left out. */
  moves: [words: string | false, to: number | undefined][];
}

function Page({ posts, moves, onMove, from, ...props }: PageProps): JSX.Element {
  const top = useRef<HTMLDivElement>(null);
  // The button was at the foot of the last page, and the reader goes on from the head of this one.
  useLayoutEffect(() => top.current?.closest('.board')?.scrollIntoView({ block: 'start' }), [from]);
  const waiting =
    props.link?.status.value === 'online' ? 'Loading…' : 'This appears once you are back online.';
  return (
    <div ref={top} class="stack">
      {posts ? <StudentPosts key={from} {...props} posts={posts} /> : <p class="muted">{waiting}</p>}
      <div class="row">
        {moves.map(
          ([words, to]) =>
            words && (
              <button type="button" class="button" onClick={() => onMove(to)}>
                {words}
              </button>
            ),
        )}
      </div>
    </div>
  );
}

/** Posts from before the latest. `from` counts from the oldest, so that new posts do not move them. */
export function OlderPosts(props: Props & { latestFrom: number }): JSX.Element {
  const { link, id, from, latestFrom } = props;
  const start = Math.max(0, from - AT_A_TIME);
  const part = useList<ShownPost>(link, id, 'oldestFirst', [start, from]);
  const newer = from + AT_A_TIME;
  return (
    <Page
      {...props}
      posts={part?.entries.toReversed()}
      moves={[
        ['Newer', newer > latestFrom ? undefined : newer],
        [start > 0 && 'Older', start],
      ]}
    />
  );
}

/** Posts by their upvotes. `first` is where this list takes over from the activity's view. */
export function RankedPosts(props: Props & { first: number }): JSX.Element {
  const { link, id, from, first } = props;
  const end = from + AT_A_TIME;
  const part = useList<ShownPost>(link, id, 'ranked', [from, end]);
  return (
    <Page
      {...props}
      posts={part?.entries}
      moves={[
        [from > 0 && 'Back', from - AT_A_TIME < first ? undefined : from - AT_A_TIME],
        [end < (part?.length ?? 0) && 'Show more', end],
      ]}
    />
  );
}
