import { each, send, type Part, type Script, type Wire } from '../../lib/scene/script.ts';
import { database, insert, TABS, tabs } from './board.ts';

const processOf = (tab: string): string => `process-${tab}`;
const processes = TABS.map((tab, index): [string, Part] => [
  processOf(tab),
  { kind: 'box', name: `Process ${tab.toUpperCase()}`, columns: [3, 3], lanes: [index + 1, index + 1] },
]);
const sockets = TABS.map((tab): Wire => [tab, processOf(tab)]);
const subscriptions = TABS.map((tab): Wire => [processOf(tab), 'topic']);

export const liveviewPubsub: Script = {
  setting:
    'Browser tabs A (you), B and C show a message board. The server has a process for each tab, a topic named “board”, and a database.',
  widths: [8.6, 8, 7.2, 11.6, 7, 8, 6.6],
  parts: {
    ...tabs,
    server: { kind: 'frame', name: 'Server', columns: [3, 5], lanes: [1, 3] },
    ...Object.fromEntries(processes),
    topic: { kind: 'hub', name: 'Topic', note: '“board”', columns: [5, 5], lanes: [1, 3] },
    database: { ...database, columns: [7, 7] },
  },
  wires: [...sockets, ...subscriptions, ['server', 'database']],
  opening: 'Three tabs show 3 messages each. LiveView gives every tab a process of its own on the server.',
  steps: [
    {
      caption: 'Each tab opens a socket to its process. In `mount/3`, each process subscribes to the topic.',
      beats: [
        { hold: sockets, set: each(TABS, { tone: 'held', note: 'socket open' }) },
        { send: TABS.map((tab) => send(processOf(tab), 'topic', 'subscribe')), hold: subscriptions },
      ],
    },
    {
      caption: 'Tab A saves a message. The event goes up its socket, and its process inserts the row.',
      beats: [
        { send: [send('a', 'process-a', 'save', 'news')], set: { 'process-a': { note: 'saving' } } },
        { ...insert, set: { ...insert.set, 'process-a': { note: 'saved' } } },
      ],
    },
    {
      caption: 'A’s process broadcasts to the topic, once. It need not know who is listening.',
      beats: [
        { send: [send('process-a', 'topic', 'broadcast', 'news')], set: { 'process-a': { note: '' } } },
      ],
    },
    {
      caption: 'Every subscriber gets it, A’s process included: `handle_info/2` runs three times.',
      beats: [{ send: TABS.map((tab) => send('topic', processOf(tab), 'handle_info', 'news')) }],
    },
    {
      caption: 'Each process sends a patch down its own socket, and all three tabs show 4.',
      beats: [
        {
          send: TABS.map((tab) => send(processOf(tab), tab, 'patch', 'news')),
          set: each(TABS, { count: 4 }),
        },
      ],
    },
  ],
};
