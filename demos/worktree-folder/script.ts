import { each, send, type Part, type Script } from '../lib/scene/script.ts';

const AGENTS = ['a', 'b'];
const original = { text: 'showPosts()' };
const search = { text: 'addSearch()', by: 'a' } as const;
const emoji = { text: 'addEmoji()', by: 'b' } as const;
const folder: Omit<Part, 'name' | 'lanes'> = { kind: 'folder', columns: [3, 3], lines: [original] };

export const worktreeFolder: Script = {
  setting: 'Agents A and B work on one git repository. A is adding search and B is adding emoji.',
  widths: [8.5, 8, 12, 11, 9.5],
  parts: {
    a: { kind: 'box', name: 'Agent A', note: 'adds search', columns: [1, 1], lanes: [1, 1] },
    b: { kind: 'box', name: 'Agent B', note: 'adds emoji', columns: [1, 1], lanes: [2, 2] },
    shared: { ...folder, name: 'app/board.ts', note: 'branch: main', lanes: [1, 2] },
    'tree-a': { ...folder, name: 'app-a/board.ts', note: 'branch: search', lanes: [1, 1], hidden: true },
    'tree-b': { ...folder, name: 'app-b/board.ts', note: 'branch: emoji', lanes: [2, 2], hidden: true },
    git: { kind: 'box', name: 'Repository', note: 'one history\nmain', columns: [5, 5], lanes: [1, 2] },
  },
  wires: [
    ['a', 'shared'],
    ['b', 'shared'],
    ['shared', 'git'],
    ['a', 'tree-a'],
    ['b', 'tree-b'],
    ['tree-a', 'git'],
    ['tree-b', 'git'],
  ],
  opening: 'The two agents share one folder, and both need to change `board.ts`.',
  steps: [
    {
      caption: 'Both read the file. Readers never get in each other’s way.',
      beats: [{ send: AGENTS.map((agent) => send('shared', agent, 'read')) }],
    },
    {
      caption: 'Agent A writes its version. The copy that B read is now out of date.',
      beats: [
        {
          send: [send('a', 'shared', 'write', 'news')],
          set: { shared: { lines: [original, search] }, b: { tone: 'bad', note: 'has an old copy' } },
        },
      ],
    },
    {
      caption: 'Agent B writes its own version over the top. A’s edit is gone, and git never saw it.',
      beats: [
        {
          send: [send('b', 'shared', 'write', 'news')],
          set: {
            shared: {
              lines: [original, { ...search, lost: true }, emoji],
              tone: 'bad',
              note: 'A’s edit is lost',
            },
            b: { tone: 'plain', note: 'adds emoji' },
          },
        },
      ],
    },
    {
      caption:
        'Start again, and give each agent a folder and a branch. For A: `git worktree add ../app-a -b search`',
      beats: [
        {
          set: {
            shared: { hidden: true },
            ...each(['tree-a', 'tree-b'], { hidden: false }),
            git: { note: 'one history\nmain, search, emoji' },
          },
        },
        { send: AGENTS.map((agent) => send('git', `tree-${agent}`, 'worktree add')) },
      ],
    },
    {
      caption: 'Both write at once. These are two files in two folders, so nothing collides.',
      beats: [
        {
          send: AGENTS.map((agent) => send(agent, `tree-${agent}`, 'write', 'news')),
          set: {
            'tree-a': { lines: [original, search], tone: 'good' },
            'tree-b': { lines: [original, emoji], tone: 'good' },
          },
        },
      ],
    },
    {
      caption:
        'Both commit to the same repository. So readers can share a folder, and every writer needs its own.',
      beats: [
        {
          send: AGENTS.map((agent) => send(`tree-${agent}`, 'git', 'commit')),
          set: { git: { tone: 'good' } },
        },
      ],
    },
  ],
};
