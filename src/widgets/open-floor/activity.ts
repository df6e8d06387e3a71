import { defineActivity, refuse } from 'lectern/activity';
import * as z from 'zod/mini';
import {
  addPost,
  madeOfPosts,
  newestFirst,
  PROJECTOR,
  ranked,
  removeOwn,
  upvote,
  windowOf,
  type Posts,
  type ShownPost,
  type Window,
} from '../board/posts.ts';
import { rehearsePosting } from '../board/rehearsed.ts';
import { REHEARSED_PROPOSALS } from './rehearsed.ts';

const MOST_PROPOSALS_EACH = 20;
const LEADERS: Window = { posts: 12, characters: 1500 };
const NEWCOMERS: Window = { posts: 8, characters: 800 };

interface Floor extends Posts {
  state: { pick: string | null };
}

export interface FloorView {
  /** Most votes first. */
  posts: ShownPost[];
  /** The newest of the rest, which could never win a vote unseen. */
  newest: ShownPost[];
  total: number;
  picked: { id: string; text: string } | undefined;
}

// Looked up each time, so that a proposal which is hidden stops being the pick.
function pickOf({ state, items }: Floor): FloorView['picked'] {
  const item = state.pick === null ? undefined : items.get(state.pick);
  return item && { id: item.id, text: item.value.text };
}

function view(floor: Floor, leaders: Window): FloorView {
  const posts = windowOf(ranked(floor), leaders);
  const leading = new Set(posts.map(({ id }) => id));
  const rest = newestFirst(floor).filter(({ id }) => !leading.has(id));
  return { posts, newest: windowOf(rest, NEWCOMERS), total: floor.items.size, picked: pickOf(floor) };
}

export default defineActivity({
  ...madeOfPosts,
  state: z.object({
    pick: z._default(z.nullable(z.string()), null),
    pickedByHand: z._default(z.boolean(), false),
    step: z._default(z.int(), 0),
  }),
  actions: {
    post: {
      by: 'student',
      input: z.object({ text: z.string() }),
      apply: ({ myItems }, { text }) =>
        myItems.filter(({ status }) => status !== 'hidden').length < MOST_PROPOSALS_EACH
          ? addPost(text)
          : refuse(`You have made ${MOST_PROPOSALS_EACH} proposals. Delete one to make another.`),
    },
    upvote,
    remove: {
      by: 'student',
      input: removeOwn.input,
      apply: (floor, { id }) =>
        id === floor.state.pick
          ? refuse('The lecturer has picked this one, so it stays.')
          : removeOwn.apply(floor, { id }),
    },
    pick: {
      by: 'presenter',
      input: z.object({ id: z.optional(z.string()) }),
      apply({ items }, { id }) {
        if (id !== undefined && !items.has(id)) return refuse('That proposal is no longer here.');
        return { state: { pick: id ?? null, pickedByHand: id !== undefined } };
      },
    },
  },
  // Only the click forward picks. Coming back to the slide later leaves the pick alone.
  shown(floor, step) {
    const { state } = floor;
    if (step === state.step) return undefined;
    if (step === 0 || (state.pickedByHand && pickOf(floor))) return { state: { step } };
    return { state: { step, pick: ranked(floor)[0]?.id ?? null, pickedByHand: false } };
  },
  asking: ({ state }) => state.pick === null,
  publicScreen: true,
  views: {
    student: (floor) => view(floor, LEADERS),
    screen: (floor) => view(floor, LEADERS),
    presenter: (floor) => view(floor, PROJECTOR),
  },
  rehearse: (student) =>
    rehearsePosting(REHEARSED_PROPOSALS, [...student.view.posts, ...student.view.newest], student),
});
