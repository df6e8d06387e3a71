import { each, send, type Script } from '../../lib/scene/script.ts';
import { board, insert } from './board.ts';

export const requestResponse: Script = {
  ...board,
  opening: 'Three tabs show the same 3 messages. Their pages have loaded, and nothing is on its way.',
  steps: [
    {
      caption: 'You post a fourth message from tab A. It goes to the server as an HTTP request.',
      beats: [{ send: [send('a', 'server', 'POST', 'news')] }],
    },
    { caption: 'The server inserts a row, so the database now holds 4.', beats: [insert] },
    {
      caption: 'The response is a fresh page, and it goes only to the tab that asked. B and C stay at 3.',
      beats: [
        {
          send: [send('server', 'a', 'new page', 'news')],
          set: { a: { count: 4 }, ...each(['b', 'c'], { tone: 'bad', note: 'out of date' }) },
        },
      ],
    },
    {
      caption:
        'B reloads and catches up. C shows 3 until it asks too, because the server cannot speak first.',
      beats: [
        { send: [send('b', 'server', 'GET')] },
        {
          send: [send('server', 'b', 'new page', 'news')],
          set: { b: { count: 4, tone: 'plain', note: 'reloaded' } },
        },
      ],
    },
  ],
};
