import type { WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSteadyList } from './use-steady-list.ts';
import { PostRow, Votes } from './PostRow.tsx';
import type { ShownPost } from './posts.ts';
import './screen.css';

interface Props extends Pick<WidgetProps<unknown>, 'id' | 'link' | 'presenting' | 'place'> {
  label: string;
  posts: ShownPost[];
  picked?: string;
  /** Given an id, picks that post. Given none, takes the pick back. */
  pick?: (id: string | undefined) => void;
}

/** The console's list starts short, so that the notes below it are within reach on a phone. */
const FIRST_IN_CONSOLE = 6;

/** Keeps to whole rows: one that would cross the bottom of the list is taken out. */
function dropOverflow(list: HTMLElement): void {
  const rows = [...list.children] as HTMLElement[];
  for (const row of rows) row.hidden = false;
  const overflowing = rows.slice(1).filter((row) => row.offsetTop + row.offsetHeight > list.clientHeight);
  for (const row of overflowing) row.hidden = true;
}

/** Posts on the projector or in the console, with the presenter's buttons. */
export function PresenterPosts(props: Props): JSX.Element {
  const { id: activity, link, presenting, picked, pick } = props;
  const { list, hold } = useSteadyList(props.posts);
  const element = useRef<HTMLOListElement>(null);
  const fitted = props.place !== 'console';
  const [expanded, setExpanded] = useState(false);
  const shown = fitted || expanded ? list : list.slice(0, FIRST_IN_CONSOLE);

  useLayoutEffect(() => {
    const rows = element.current;
    if (!fitted || !rows) return undefined;
    dropOverflow(rows);
    const observer = new ResizeObserver(() => dropOverflow(rows));
    observer.observe(rows);
    return () => observer.disconnect();
  }, [fitted, picked, list.map(({ id }) => id).join()]);

  return (
    <>
      <ol
        ref={element}
        class={fitted ? 'board-posts board-fitted' : 'board-posts'}
        aria-label={props.label}
        onPointerMove={hold}
      >
        {shown.map(({ id, name, text, votes }) => (
          <PostRow
            key={id}
            text={text}
            votes={<Votes count={votes} />}
            mark={id === picked ? 'picked' : undefined}
          >
            <bdi>{name}</bdi>
            {presenting && pick && (
              <button type="button" class="board-action" onClick={() => pick(id === picked ? undefined : id)}>
                {id === picked ? 'Unpick' : 'Pick'}
              </button>
            )}
            {presenting && (
              <button
                type="button"
                class="board-action"
                onClick={() => link?.command({ name: 'moderate', activity, id, status: 'hidden' })}
              >
                Hide
              </button>
            )}
          </PostRow>
        ))}
      </ol>
      {!fitted && list.length > FIRST_IN_CONSOLE && (
        <button type="button" class="button small" onClick={() => setExpanded(!expanded)}>
          {expanded ? 'Show fewer' : 'Show more'}
        </button>
      )}
    </>
  );
}
