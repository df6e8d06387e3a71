import { each, send, type Script } from '../../lib/scene/script.ts';
import { board, insert, TABS, tabWires } from './board.ts';

export const sse: Script = {
  ...board,
  opening: 'Three tabs show 3 messages each. This time, each will ask just once.',
  steps: [
    {
      caption: 'Each tab requests an event stream. The server starts three responses and leaves them open.',
      beats: [
        {
          send: TABS.map((tab) => ({ ...send(tab, 'server', 'GET'), apart: true })),
        },
        {
          send: TABS.map((tab) => send('server', tab, '200 OK')),
          hold: tabWires,
          set: {
            ...each(TABS, { tone: 'held', note: 'stream open' }),
            server: { tone: 'held', note: 'holds 3 responses' },
          },
        },
      ],
    },
    {
      caption:
        'A stream runs only from server to tab, so A posts its message in an ordinary, separate request.',
      beats: [{ send: [{ ...send('a', 'server', 'POST', 'news'), apart: true }] }],
    },
    { caption: 'The server inserts the row, so the database holds 4.', beats: [insert] },
    {
      caption:
        'It writes one event into all three open responses. Every tab shows 4, and none had to ask again.',
      beats: [
        { send: TABS.map((tab) => send('server', tab, 'data: #4', 'news')), set: each(TABS, { count: 4 }) },
      ],
    },
  ],
};
