import type { LaneName } from '../lib/transports/lane.ts';

export const SUMMARIES: Record<LaneName, string> = {
  reload: 'Hears nothing until you load the page again.',
  polling: 'Asks for news on a timer, whether or not there is any.',
  sse: 'Holds one response open, and events come down it.',
  websocket: 'Holds one socket open, and data goes both ways.',
  liveview: 'Holds a socket, and gets only the HTML that changed.',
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
