import { WORKER } from '../built-in.ts';
import type { Script } from '../scripted.ts';
import { delegate, edit, grep, read, shell, type Scenario } from './scenario.ts';

const BOTH = 'Stop the double bookings, and keep room C open until 20:00.';
const RACE = 'Make the store refuse a second booking for one room and slot.';
const HOURS = 'Keep room C open until 20:00.';
const FIND_INSERT = 'Where is a booking stored?';
const FIND_HOURS = 'Where are closing times set?';

const GUARD = `  if (rows.some((row) => row.room === booking.room && row.slot === booking.slot)) {
    throw new Error('That slot is taken');
  }
`;

export const workers: Scenario = {
  task: BOTH,
  agents: [{ ...WORKER, isolation: 'worktree' }],
  scripts: [
    {
      task: BOTH,
      *play() {
        yield {
          say: 'These are independent, so each gets a worker with its own copy.',
          calls: [delegate('worker', RACE), delegate('worker', HOURS)],
        };
        return 'Both changes are ready, in separate copies. Nothing is merged.';
      },
    },
    {
      task: RACE,
      *play() {
        yield {
          say: 'First I need to know where rows are written.',
          calls: [delegate('scout', FIND_INSERT)],
        };
        yield {
          say: 'The check must sit beside the write, with no wait between them.',
          calls: [
            edit('src/store.js', '  rows.push(', `${GUARD}  rows.push(`),
            shell('grep -n taken src/store.js'),
          ],
        };
        return 'insert() now refuses a slot that is taken. I have not run the app.';
      },
    },
    {
      task: HOURS,
      *play() {
        yield { say: 'A scout can find the opening hours for me.', calls: [delegate('scout', FIND_HOURS)] };
        yield { say: 'It is one number.', calls: [edit('src/rooms.js', 'C: 17', 'C: 20')] };
        return 'Room C now closes at 20:00.';
      },
    },
    {
      task: FIND_INSERT,
      *play() {
        yield { say: 'Searching for writes.', calls: [grep('push|insert', 'src'), read('src/store.js')] };
        return 'Only in insert(), at src/store.js:14, after a 20 ms wait.';
      },
    },
    {
      task: FIND_HOURS,
      *play() {
        yield { say: 'Searching for hours.', calls: [grep('HOUR', 'src'), read('src/rooms.js')] };
        return 'In CLOSING_HOUR, at src/rooms.js:3.';
      },
    },
  ],
};

const TRACE = 'Trace a booking through every layer of the app.';

/** Each worker reads one file, and hands the first thing that it imports to a worker of its own. */
const follow: Script = {
  task: /^Follow the calls from \S+$/,
  *play(task) {
    const path = task.split(' ').at(-1) ?? '';
    const name = path.replace(/^src\/|\.js$/g, '');
    const source = yield { calls: [read(path)] };
    const next = /from '\.\/(.+)'/.exec(source.results[0]?.output ?? '')?.[1];
    if (!next) {
      const helper = { ...delegate('scout', 'Check that nothing was missed.'), mayFail: true };
      yield { say: 'This imports nothing. I would like a second look.', calls: [helper] };
      return name;
    }
    const { results } = yield {
      say: `It calls ${next}.`,
      calls: [delegate('worker', `Follow the calls from src/${next}`)],
    };
    return `${name} → ${results[0]?.output}`;
  },
};

export const sixDeep: Scenario = {
  task: TRACE,
  agents: [{ ...WORKER, mayStart: ['worker', 'scout'] }],
  scripts: [
    follow,
    {
      task: TRACE,
      *play() {
        const { results } = yield { calls: [delegate('worker', 'Follow the calls from src/server.js')] };
        return `A booking passes through ${results[0]?.output}.`;
      },
    },
  ],
};
