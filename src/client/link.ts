import type { ReadonlySignal } from '@preact/signals';
import type { Admission, Failure } from '../room/api/types.ts';
import type {
  ClassInfo,
  Command,
  Covered,
  PresenterView,
  Me,
  Presence,
  Review,
  Stage,
} from '../room/protocol/payloads.ts';
import type { PhoneSlide } from '../room/manifest.ts';
import type { Act, Proof, Relay, ServerMessage } from '../room/protocol/messages.ts';

/** How an action ended. `ok` means that the room has stored it. */
export type Outcome = { ok: true } | ({ ok: false } & Failure);

export interface PendingAction {
  action: string;
  input: unknown;
}

export interface ActivityFeed {
  round: number;
  view: unknown;
  /** This person's private slice, as stored. */
  own: unknown;
  /** This page's actions that the room has not answered yet, oldest first. */
  pending: PendingAction[];
  /** Why the latest action was turned down, until the next one. */
  refusal?: string;
  /** While it waits for this person's answer: `true`, or the time on the room's clock when it closes. */
  asking?: boolean | number;
}

/** Something to be told about, beyond the current slide and its activities. */
export type Topic = `${'activity' | 'slide' | 'annotations' | 'projected' | 'list'}:${string}` | 'people';

/** A page's link to a class: live over a socket, or solo with a Room in the page. */
export interface Link {
  readonly mode: 'live' | 'solo';
  /** `closed` is final, and `farewell` says why. */
  readonly status: ReadonlySignal<'connecting' | 'online' | 'offline' | 'closed'>;
  /** It is online, but the room is late with an answer. The socket may be dead. */
  readonly stalled: ReadonlySignal<boolean>;
  /** The actions that the room has not answered yet, oldest first, with any that an earlier page left. */
  readonly unanswered: ReadonlySignal<Act[]>;
  /** Its reason is one of `ended`, `no-class`, `locked`, `full`, `put-out`, `new-code`, `passcode`, `wrong-code`, `wrong-key` and `outdated`. */
  readonly farewell: ReadonlySignal<Failure | undefined>;
  readonly me: ReadonlySignal<Me | undefined>;
  readonly classInfo: ReadonlySignal<ClassInfo | undefined>;
  readonly stage: ReadonlySignal<Stage | undefined>;
  /** The slides that the class has seen, in lecture order. Sent while watching a `slide:` topic. */
  readonly seen: ReadonlySignal<string[]>;
  /** For decks and consoles. */
  readonly covered: ReadonlySignal<Covered | undefined>;
  readonly presence: ReadonlySignal<Presence>;
  readonly desk: ReadonlySignal<PresenterView | undefined>;
  /** For students. */
  readonly review: ReadonlySignal<Review | undefined>;
  /** For students: the current slide, and any that they watch and the class has seen. */
  slide(id: string): ReadonlySignal<PhoneSlide | undefined>;
  activity(id: string): ReadonlySignal<ActivityFeed | undefined>;
  /** Returns the way to stop. */
  watch(topic: Topic): () => void;
  /** Sent now or on return, and counted once, in the round that this page could see. */
  act(activity: string, action: string, input: unknown): Promise<Outcome>;
  /** A presenter's command is never queued: offline it fails, so an old tab cannot drag the class back. */
  command(command: Command): Promise<Outcome>;
  /** Sent now or never. */
  send(message: Relay): void;
  /** Each is called with every message from the room, for those that a link does not keep. */
  readonly listeners: Set<(message: ServerMessage) => void>;
  /** The room's clock, as near as this page can tell. */
  now(): number;
  /** Where a widget's service is, with the ticket in the query. Nothing when solo or not yet admitted. */
  serviceUrl(kind: string, path: string): URL | undefined;
  close(): void;
}

export type Credentials =
  /** Without a code, a browser returns to the class that it last joined. Without a pass, it uses any that it has kept. */
  | { as: 'student'; code?: string; pass?: string }
  | { as: 'screen' | 'assistant'; lecture: string; token: string }
  /** Both may drive the class under way, and neither opens one. A deck gets the screen's views, and a console the presenter's. */
  | { as: 'deck' | 'console'; lecture: string; key: string };

/** The way into one class. */
export interface Entry {
  classId: string;
  proof: Proof;
}

/** What a page began for a student's code before its script had come. */
export interface HeadStart {
  code: string;
  /** The directory's answer. Nothing if it could not be reached. */
  answer: Promise<Admission | Failure | undefined>;
  /** To the class with that code. It is closed unless the answer names a class. */
  socket?: WebSocket;
  /** Set if hello has been said on that socket. */
  entry?: Entry;
  /** The socket's events so far, which nothing has acted on. */
  events: Event[];
}

export interface LiveOptions {
  /** Such as `http://192.168.1.20:4300`. */
  origin: string;
  credentials: Credentials;
  /** The page's build. Tools leave it out. */
  build?: string;
  headStart?: HeadStart;
  /** Keeps a student's identity and unsent actions. Without it they last as long as the link. */
  storage?: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
}
