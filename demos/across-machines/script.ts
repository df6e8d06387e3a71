import { each, send, type Script } from '../lib/scene/script.ts';
import { TABS, tabs } from '../transport-scene/scripts/board.ts';

const toFirstMachinesTabs = ['a', 'b'].map((tab) => send('one', tab, 'message', 'news'));

export const acrossMachines: Script = {
  setting: 'Tabs A and B are connected to machine 1, and tab C to machine 2. Both machines run the same app.',
  widths: [10, 12, 10, 12, 9],
  parts: {
    ...tabs,
    one: { kind: 'box', name: 'Machine 1', note: 'its topic: A, B', columns: [3, 3], lanes: [1, 2] },
    two: { kind: 'box', name: 'Machine 2', note: 'its topic: C', columns: [3, 3], lanes: [3, 3] },
    gap: {
      kind: 'box',
      name: 'No link',
      note: 'between the machines',
      tone: 'missing',
      columns: [5, 5],
      lanes: [1, 3],
    },
    broker: {
      kind: 'hub',
      name: 'Broker',
      note: 'Redis or Postgres',
      columns: [5, 5],
      lanes: [1, 3],
      hidden: true,
    },
  },
  wires: [
    ['a', 'one'],
    ['b', 'one'],
    ['c', 'two'],
    ['one', 'broker'],
    ['two', 'broker'],
  ],
  held: [
    ['a', 'one'],
    ['b', 'one'],
    ['c', 'two'],
  ],
  opening: 'Every tab shows 3 messages. Each machine keeps its own list of subscribers, in its own memory.',
  steps: [
    {
      caption: 'Tab A posts. Machine 1 broadcasts to its own list of subscribers, so A and B show 4.',
      beats: [
        { send: [send('a', 'one', 'post', 'news')] },
        { send: toFirstMachinesTabs, set: each(['a', 'b'], { count: 4 }) },
      ],
    },
    {
      caption: 'C is not on that list, and nothing tells machine 2. So C stays at 3, with no error.',
      beats: [{ set: { two: { tone: 'bad' }, c: { tone: 'bad', note: 'missed it' } } }],
    },
    {
      caption:
        'Start again with a go-between, called a broker. Redis or Postgres will do. Both machines subscribe to it.',
      beats: [
        {
          set: {
            ...each(TABS, { count: 3, tone: 'plain', note: '' }),
            two: { tone: 'plain' },
            gap: { hidden: true },
            broker: { hidden: false },
          },
        },
        {
          send: [send('one', 'broker', 'subscribe'), send('two', 'broker', 'subscribe')],
          hold: [
            ['one', 'broker'],
            ['two', 'broker'],
          ],
        },
      ],
    },
    {
      caption: 'Tab A posts, and this time machine 1 publishes to the broker.',
      beats: [
        { send: [send('a', 'one', 'post', 'news')] },
        { send: [send('one', 'broker', 'publish', 'news')] },
      ],
    },
    {
      caption: 'The broker tells both machines, and each tells its own tabs. All three show 4.',
      beats: [
        { send: [send('broker', 'one', 'message', 'news'), send('broker', 'two', 'message', 'news')] },
        {
          send: [...toFirstMachinesTabs, send('two', 'c', 'message', 'news')],
          set: each(TABS, { count: 4 }),
        },
      ],
    },
  ],
};
