/** The rules that the board and the open floor share. */
import { refuse, type Item, type ResultRow, type Refused } from 'lectern/activity';
import * as z from 'zod/mini';
import { faultIn, LONGEST_POST, tidy } from './text.ts';

const post = z.object({ text: z.string() });
export type Post = z.output<typeof post>;

export interface ShownPost extends Post {
  id: string;
  name: string;
  votes: number;
}

export interface OwnPosts {
  upvoted: string[];
  /** Newest first. */
  posts: { id: string; text: string; held: boolean }[];
  /** How many more the lecturer has rejected or hidden, if any. */
  hidden?: number;
}

export interface Posts {
  items: ReadonlyMap<string, Item<Post>>;
  /** The ids of the posts that each person has upvoted. */
  people: ReadonlyMap<string, string[]>;
}

interface Mine {
  mine: string[] | undefined;
  myItems: readonly (Item<Post> & { status: string })[];
}

const MOST_UPVOTES = 1000;
const OWN_POSTS_SENT = 30;

/** How much of a list travels to a page. */
export interface Window {
  posts: number;
  characters: number;
}

export const PHONE: Window = { posts: 20, characters: 2000 };
export const PROJECTOR: Window = { posts: 24, characters: 8000 };

export function addPost(text: string): { add: Post } | Refused {
  const fault = faultIn(text, LONGEST_POST);
  return fault ? refuse(fault) : { add: { text: tidy(text) } };
}

export const upvote = {
  by: 'student' as const,
  input: z.object({ id: z.string(), on: z.boolean() }),
  apply(
    { items, mine = [] }: Posts & Pick<Mine, 'mine'>,
    { id, on }: { id: string; on: boolean },
  ): { mine?: string[] } | Refused {
    if (!items.has(id)) return refuse('That post is no longer here.');
    if (mine.includes(id) === on) return {};
    if (on && mine.length >= MOST_UPVOTES) return refuse('You have used all your upvotes.');
    return { mine: on ? [...mine, id] : mine.filter((other) => other !== id) };
  },
};

export const removeOwn = {
  by: 'student' as const,
  input: z.object({ id: z.string() }),
  apply({ myItems }: { myItems: readonly { id: string }[] }, { id }: { id: string }) {
    const isMine = myItems.some((item) => item.id === id);
    return isMine ? { remove: [id] } : refuse('You can delete only what you wrote.');
  },
};

/** Upvotes are counted from people's records, so that those of anyone who is put out go with them. */
function oldestFirst({ items, people }: Posts): ShownPost[] {
  const votes = new Map<string, number>();
  for (const upvoted of people.values()) {
    for (const id of upvoted) votes.set(id, (votes.get(id) ?? 0) + 1);
  }
  // The author's id stays behind.
  return Array.from(items.values(), ({ id, name, value }) => ({
    id,
    name,
    text: value.text,
    votes: votes.get(id) ?? 0,
  }));
}

export function newestFirst(posts: Posts): ShownPost[] {
  return oldestFirst(posts).reverse();
}

/** Most votes first. The older post wins a tie. */
export function ranked(posts: Posts): ShownPost[] {
  return oldestFirst(posts).sort((a, b) => b.votes - a.votes);
}

/** The head of a list, as far as the window allows. */
export function windowOf(list: ShownPost[], window: Window): ShownPost[] {
  const shown: ShownPost[] = [];
  let characters = 0;
  for (const post of list.slice(0, window.posts)) {
    if (characters >= window.characters) break;
    characters += post.text.length;
    shown.push(post);
  }
  return shown;
}

function ownPosts({ mine = [], myItems }: Mine): OwnPosts {
  const kept = myItems.filter(({ status }) => status !== 'hidden');
  const posts = kept
    .slice(-OWN_POSTS_SENT)
    .map(({ id, value, status }) => ({ id, text: value.text, held: status === 'held' }));
  return { upvoted: mine, posts: posts.reverse(), hidden: myItems.length - kept.length || undefined };
}

function postResults(posts: Posts): ResultRow[] {
  return ranked(posts).map(({ id, text, votes }) => ({ label: text, count: votes, items: [id] }));
}

/** What an activity made of posts stores and reports. It adds its own actions and views. */
export const madeOfPosts = {
  settings: z.object({}),
  /** The ids of the posts that this person has upvoted. */
  mine: z.array(z.string()),
  item: post,
  textOf: ({ text }: Post): string => text,
  own: ownPosts,
  // Oldest first, so that a new post changes only the last page.
  lists: { oldestFirst, ranked },
  results: postResults,
};
