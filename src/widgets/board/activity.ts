import { defineActivity } from 'lectern/activity';
import * as z from 'zod/mini';
import {
  addPost,
  madeOfPosts,
  newestFirst,
  PHONE,
  PROJECTOR,
  ranked,
  removeOwn,
  upvote,
  windowOf,
} from './posts.ts';
import { REHEARSED_POSTS, rehearsePosting } from './rehearsed.ts';

export default defineActivity({
  ...madeOfPosts,
  state: z.object({}),
  actions: {
    // #region publish
    post: {
      by: 'student',
      input: z.object({ text: z.string() }),
      // The room saves the post, then tells subscribers.
      apply: (_board, { text }) => addPost(text),
    },
    // #endregion
    upvote,
    remove: removeOwn,
  },
  publicScreen: true,
  views: {
    // #region deliver
    // Sent to every subscribed phone after a change.
    student: (board) => ({
      posts: windowOf(newestFirst(board), PHONE),
      total: board.items.size,
    }),
    // #endregion
    screen: (board) => ({ posts: windowOf(newestFirst(board), PROJECTOR), total: board.items.size }),
    presenter: (board) => ({
      posts: windowOf(newestFirst(board), PROJECTOR),
      top: windowOf(ranked(board), PROJECTOR).filter(({ votes }) => votes > 0),
      total: board.items.size,
    }),
  },
  rehearse: (student) => rehearsePosting(REHEARSED_POSTS, student.view.posts, student),
});
