/**
 * Everything that crosses a class's socket. A page sends one JSON message in each frame, `hello` first. The
 * room sends a JSON array of messages in each frame, so that a vote or a slide change costs a phone one frame.
 * Outside JSON, a page sends `PING` and gets `PONG`.
 */
import type { AnnotationChange } from '../annotation.ts';
import type { Failure } from '../api/types.ts';
import type { ClassInfo, Command, Covered, PresenterView, Me, Projected, Review, Stage } from './payloads.ts';
import type { PhoneSlide } from '../manifest.ts';

export const PROTOCOL = 1;

export const PING = 'ping';
export const PONG = 'pong';
/** Milliseconds from a pong to the next ping. A socket that stops pinging is dropped. */
export const PING_EVERY = 10_000;

/** The most actions that a page keeps unanswered. The room remembers more ids than this for each person. */
export const MOST_UNSENT = 50;

/** In characters. The room refuses a longer message, and closes the socket of a much longer one. */
export const LONGEST_STUDENT_MESSAGE = 16_384;
export const LONGEST_PRESENTER_MESSAGE = 262_144;

/** The entries in each page of an activity's list. */
export const LIST_PAGE = 20;

export const roomPath = (classId: string): string => `/parties/room/${classId}`;

/**
 * Stands for the class's id in `roomPath`, for a page that has only the join code so far. Such a socket offers two
 * subprotocols, this word and the code, which keeps the code out of the address.
 */
export const BY_CODE = 'by-code';

export type Proof =
  /** The secret is made by the browser and stands for the person. Only a new one needs the code. A pass is had for a passcode. */
  | { as: 'student'; secret: string; code?: string; pass?: string }
  | { as: 'screen' | 'assistant'; token: string }
  | { as: 'deck' | 'console'; key: string };

export type Hello = { type: 'hello'; protocol: number; build?: string; watch?: string[] } & Proof;

export interface Act {
  type: 'act';
  /** Chosen by the page. An action that is sent again under the same id counts once. */
  id: string;
  activity: string;
  /** The round that the page could see. Without it, the current one. */
  round?: number;
  /** From the view that the page could see. */
  wording?: string;
  action: string;
  input?: unknown;
}

/** From a presenter to the other screens and consoles. It is neither stored nor answered. */
export interface Relay {
  type: 'relay';
  activity: string;
  message: unknown;
}

export type AnnotationUpdate = Omit<AnnotationChange, 'revision'>;

export type ClientMessage =
  | Hello
  | Act
  | Relay
  | { type: 'command'; id: string; command: Command }
  | { type: 'watch'; topic: string; on: boolean };

/** A number alone would not do: after an edit, an id and a number can belong to another question. */
export interface RoundId {
  activity: string;
  round: number;
  wording: string;
}

export type ServerMessage =
  /** Ends the first frame, which holds all that the page needs to draw the class. */
  | { type: 'welcome'; now: number }
  | { type: 'me'; me: Me }
  | { type: 'class'; info: ClassInfo }
  | { type: 'stage'; stage: Stage }
  | { type: 'slide'; slide: PhoneSlide }
  | { type: 'seen'; slides: string[] }
  | { type: 'covered'; covered: Covered }
  /** By activity. A view with another count of removals may show something that has since been removed. */
  | { type: 'removals'; removals: Record<string, number> }
  | { type: 'count'; count: number }
  | { type: 'names'; names: string[] }
  | { type: 'review'; review: Review }
  | { type: 'desk'; desk: PresenterView }
  /** `blank` is the private slice of everyone who has no `own` for this round. */
  | ({ type: 'view'; view: unknown; blank?: unknown; removals?: number; asking?: boolean | number } & RoundId)
  | ({ type: 'own'; own?: unknown } & RoundId)
  /** `whole` replaces all that the page has under this topic. */
  | { type: 'annotations'; topic: string; whole?: true; updates: AnnotationUpdate[] }
  /** One page of an activity's list. `length` is the whole list's. */
  | { type: 'list'; topic: string; entries: unknown[]; length: number }
  | { type: 'projected'; projected: Projected }
  | Relay
  /** The action or command with this id is stored. */
  | { type: 'ack'; id: string }
  | ({ type: 'refused'; id?: string } & Failure)
  /** The room closes the socket after this, and the page should not come back. */
  | ({ type: 'bye' } & Failure);

export const encode = (message: ServerMessage): string => JSON.stringify(message);

/** Joins encoded messages into a frame. */
export const frame = (messages: readonly string[]): string => `[${messages.join(',')}]`;

export const decode = (text: string): ServerMessage[] => JSON.parse(text) as ServerMessage[];
