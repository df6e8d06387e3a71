import { MAIN } from '../built-in.ts';
import type { Play } from '../scripted.ts';
import { delegate, grep, read, type Scenario } from './scenario.ts';

const TASK = 'Why was room B booked twice on Tuesday?';
const SCOUTS_TASK = 'Search the log and the code for Tuesday’s double booking of room B.';
const ANSWER =
  'It is a race: book() checks the slot, waits, then inserts. The store should refuse a second row.';

/** The same search, whoever does it, so that the two runs compare fairly. */
function* investigate(): Play {
  yield {
    say: 'I will start with the log.',
    calls: [{ tool: 'find', input: { glob: '*.log' } }, read('logs/server.log')],
  };
  yield { say: 'Two requests for one slot both succeeded. Now the code.', calls: [grep('taken', 'src')] };
  yield { calls: [read('src/bookings.js'), read('src/store.js')] };
  return 'Two requests came 17 ms apart, and both passed the check at src/bookings.js:5 before either was stored.';
}

export const scout: Scenario = {
  task: TASK,
  scripts: [
    { task: SCOUTS_TASK, play: investigate },
    {
      task: TASK,
      *play() {
        yield {
          say: 'That means reading logs, so I will send a scout.',
          calls: [delegate('scout', SCOUTS_TASK)],
        };
        return ANSWER;
      },
    },
  ],
};

export const alone: Scenario = {
  task: TASK,
  // It keeps every tool, so that the two contexts differ only in what was read.
  agent: { ...MAIN, prompt: 'You are a coding agent. Do all the work yourself, and start no subagents.' },
  scripts: [
    {
      task: TASK,
      *play() {
        yield* investigate();
        return ANSWER;
      },
    },
  ],
};
