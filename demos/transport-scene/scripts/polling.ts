import { each, send, type Beat, type Script } from '../../lib/scene/script.ts';
import { board, insert, TABS } from './board.ts';

const ask: Beat = { send: TABS.map((tab) => send(tab, 'server', 'any news?')) };
const no = TABS.map((tab) => send('server', tab, 'no', 'idle'));
const yes = TABS.map((tab) => send('server', tab, 'yes: #4', 'news'));

export const polling: Script = {
  ...board,
  opening: 'Three tabs show 3 messages each. Every tab runs a timer that fires once a second.',
  steps: [
    {
      caption: 'Each tab asks whether anything is new, and each hears “no”.',
      beats: [ask, { send: no, set: { server: { note: '3 polls\n0 with news' } } }],
    },
    {
      caption: 'A second later they all ask again. Most polls end like this, and each costs a request.',
      beats: [ask, { send: no, set: { server: { note: '6 polls\n0 with news' } } }],
    },
    {
      caption: 'Between two polls, A posts a fourth message. The row is inserted, but no tab is told.',
      beats: [{ send: [send('a', 'server', 'POST', 'news')] }, insert],
    },
    {
      caption:
        'The next poll hears “yes”, and every tab shows 4. The news waited up to a second to be fetched.',
      beats: [
        ask,
        { send: yes, set: { ...each(TABS, { count: 4 }), server: { note: '9 polls\n3 with news' } } },
      ],
    },
  ],
};
