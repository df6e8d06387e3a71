import type { ComponentChildren, JSX } from 'preact';
import './posts.css';

interface Props {
  text: string;
  /** Lets a button say which post it is for. */
  textId?: string;
  /** Who wrote it, and any buttons. */
  children?: ComponentChildren;
  votes?: ComponentChildren;
  mark?: 'picked' | 'waiting';
}

export function PostRow({ text, textId, children, votes, mark }: Props): JSX.Element {
  return (
    <li class="board-post" data-mark={mark}>
      <p id={textId} class="user-text" dir="auto">
        {text}
      </p>
      <div class="board-byline">{children}</div>
      {votes}
    </li>
  );
}

export function Votes({ count }: { count: number }): JSX.Element {
  return (
    <span class="board-votes" data-none={count === 0}>
      <span aria-hidden="true">▲</span> {count}
      <span class="visually-hidden">{count === 1 ? ' upvote' : ' upvotes'}</span>
    </span>
  );
}
