import { LONGEST_TEXT, writePost, type Post } from './message.ts';
import type { Network } from './network.ts';

export const LANES = ['reload', 'polling', 'sse', 'websocket', 'liveview'] as const;
export type LaneName = (typeof LANES)[number];

export const LANE_TITLES: Record<LaneName, string> = {
  reload: 'Reload only',
  polling: 'Polling',
  sse: 'SSE',
  websocket: 'WebSocket',
  liveview: 'LiveView style',
};

export function laneNamed(name: string | null | undefined): LaneName | undefined {
  return LANES.find((lane) => lane === name);
}

export function forEachLane<Value>(make: (lane: LaneName) => Value): Record<LaneName, Value> {
  return Object.fromEntries(LANES.map((lane) => [lane, make(lane)])) as Record<LaneName, Value>;
}

/** Where a lane puts the messages that reach it. */
export interface Page {
  append(html: string): void;
  replace(html: string): void;
}

/** The browser's half of a lane, while it is open. */
export interface Tab {
  /** Says whether the post got away. */
  post(post: Post): Promise<boolean>;
  reload?(): void;
  close(): void;
}

/** Polling and SSE only carry news down. A post goes up as an ordinary request. */
export async function postForm({ url, fetch }: Network, path: string, post: Post): Promise<boolean> {
  const response = await fetch(url(path), { method: 'POST', body: writePost(post) }).catch(() => undefined);
  return response?.ok ?? false;
}

export function badPost(): Response {
  return new Response(`A message needs from 1 to ${LONGEST_TEXT} characters.`, { status: 400 });
}
