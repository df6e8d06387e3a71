import { each, send, type Script } from '../../lib/scene/script.ts';
import { board, insert, TABS, tabWires } from './board.ts';

export const websockets: Script = {
  ...board,
  opening: 'Three tabs show 3 messages each. Each is about to open a connection that works both ways.',
  steps: [
    {
      caption:
        'Each tab asks to upgrade from HTTP and the server agrees, with status 101. Three sockets stay open.',
      beats: [
        { send: TABS.map((tab) => ({ ...send(tab, 'server', 'Upgrade'), apart: true })) },
        {
          send: TABS.map((tab) => send('server', tab, '101')),
          hold: tabWires,
          set: {
            ...each(TABS, { tone: 'held', note: 'socket open' }),
            server: { tone: 'held', note: 'holds 3 sockets' },
          },
        },
      ],
    },
    {
      caption: 'Tab A sends its message up its own socket. There is no new request.',
      beats: [{ send: [send('a', 'server', 'message', 'news')] }],
    },
    { caption: 'The server stores it, so the database holds 4.', beats: [insert] },
    {
      caption:
        'Every tab still shows 3. A socket joins one tab to the server and no more: who should be told?',
      beats: [
        {
          set: { ...each(TABS, { tone: 'bad', note: 'not told' }), server: { note: 'tell which sockets?' } },
        },
      ],
    },
  ],
};
