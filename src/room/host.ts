import type { AnyActivity } from './activity.ts';
import type { Store } from './state/storage.ts';
import type { Manifest } from './manifest.ts';
import type { Caller } from './service.ts';

/** Checks and issues credentials. */
export interface Keys {
  isKey(key: string): boolean;
  isScreenToken(lecture: string, token: string): boolean;
  /** `nonce` is what the class has stored. Without one, no token is good. */
  isAssistantToken(nonce: string | undefined, token: string): boolean;
  /** The id that a browser's secret stands for. The secret itself is never stored. */
  studentId(classId: string, secret: string): string;
  ticket(classId: string, caller: Caller): string;
}

/** All that a Room takes from where it runs, be that a server, a page or a test. */
export interface Host {
  manifest: Manifest;
  activities: Record<string, AnyActivity>;
  store: Store;
  keys: Keys;
  /** Whether a text should wait for the lecturer's approval. */
  doubtful?: (text: string) => boolean;
  origins?: string[];
  rehearsal?: boolean;
  /** In a page: nothing is grouped, paced or rationed, and every activity is open from the start. */
  solo?: boolean;
}

/** What a socket has proved. A host keeps it with the socket while the room sleeps. */
export interface SocketState {
  id: string;
  as: 'student' | 'screen' | 'deck' | 'console' | 'assistant';
  /** For a student with a passcode: see state/aliases.ts. */
  alias?: string;
  watching: string[];
}

export interface Socket {
  send(text: string): void;
  close(code: number, reason: string): void;
  remember(seat: SocketState): void;
}

/** Looks up a name that came from outside, for which `constructor` must find nothing. */
export function lookUp<Value>(table: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
