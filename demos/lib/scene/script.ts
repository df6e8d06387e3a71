import type { Told } from '../walkthrough/story.ts';

/** The first and last of a run of columns or lanes, from 1. */
export type Span = [first: number, last: number];

/** What may change about a part as the story goes on. */
export interface PartState {
  /** The messages that it holds. */
  count?: number;
  note?: string;
  /** A file's contents. */
  lines?: { text: string; by?: 'a' | 'b'; lost?: boolean }[];
  tone?: 'plain' | 'good' | 'bad' | 'held' | 'missing';
  hidden?: boolean;
}

/** A box in the scene. Columns run left to right on a wide page, and top to bottom on a narrow one. */
export interface Part extends PartState {
  /** A `frame` is drawn behind the parts that it holds. */
  kind: 'tab' | 'box' | 'store' | 'frame' | 'hub' | 'folder';
  name: string;
  columns: Span;
  lanes: Span;
}

export interface Message {
  from: string;
  to: string;
  label: string;
  /** `news` carries the change that everyone is waiting for, and `idle` carries nothing of use. */
  tone?: 'news' | 'idle';
  /** It is a request of its own, and does not use the connection that is held open beside it. */
  apart?: boolean;
}

/** Messages that travel together, and what is different once they have arrived. */
export interface Beat {
  send?: Message[];
  set?: Record<string, PartState>;
  /** Wires that stay open from now on. */
  hold?: Wire[];
}

export interface Step extends Told {
  beats: Beat[];
}

/** The two parts that it joins, the nearer to the first column first. */
export type Wire = [near: string, far: string];

export interface Script {
  /** The scene in words, for whoever cannot see it. */
  setting: string;
  opening: string;
  /** The columns' shares of a wide page. Wires run through the even ones. */
  widths: number[];
  parts: Record<string, Part>;
  wires: Wire[];
  /** Wires that are open from the start. */
  held?: Wire[];
  steps: Step[];
}

export function send(from: string, to: string, label: string, tone?: Message['tone']): Message {
  return { from, to, label, tone };
}

/** The same change to several parts. */
export function each(ids: string[], change: PartState): Record<string, PartState> {
  return Object.fromEntries(ids.map((id) => [id, change]));
}
