/** What a page and the sandboxed frames in it say to each other. The frames are built by `scripts/bundle-sandbox.ts`. */

export interface OutputLine {
  text: string;
  isError?: boolean;
}

export type ToSandbox =
  /** `files` is Python's runtime, which the sandbox cannot fetch for itself. In Safari it cannot read a Blob either. */
  | { type: 'run'; code: string; files?: ArrayBuffer[] }
  | { type: 'stop' }
  | { type: 'preview'; html: string; scripts: boolean };

export type FromSandbox =
  | { type: 'ready' | 'started' | 'done' }
  | { type: 'line'; line: OutputLine }
  | { type: 'key'; key: string; shiftKey: boolean };

export const MOST_LINES = 200;
export const LONGEST_LINE = 500;

/** The keys that a clicker or a lecturer turns slides with. A frame passes on no other. */
export const DECK_KEYS = /^(?:Page(?:Up|Down)|Arrow\w+| |[bB.]|F5|Escape)$/;
