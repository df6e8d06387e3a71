import type { LaneName } from '../lib/transports/lane.ts';

export const SUMMARIES: Record<LaneName, string> = {
  reload: 'Hears nothing until you load the page again.',
  polling: 'Asks on a timer, news or no news.',
  sse: 'Holds a response open for events.',
  websocket: 'Holds a socket open, both ways.',
  liveview: 'Holds a socket, and gets HTML patches.',
};

/** One for each of the clicker's steps. */
export const CAPTIONS = [
  'Five tabs on one board. Only polling’s count moves while nothing happens.',
  'A post from the WebSocket lane. Who has it, and how soon?',
  'The SSE lane is cut, and its browser keeps trying to get back.',
  'Another post, which the SSE lane misses.',
  'The lane is mended, and catches up.',
  'On the wire: the browser named the last event that it had.',
];

/** The lane that each caption is about. */
export const FOCUS: LaneName[] = ['polling', 'websocket', 'sse', 'sse', 'sse', 'sse'];
