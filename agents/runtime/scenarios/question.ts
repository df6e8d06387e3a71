import type { Play } from '../scripted.ts';
import { supervise } from './approval.ts';
import { PREPARED_ANSWER, PREPARED_MESSAGE } from './names.ts';
import { shell, type Scenario } from './scenario.ts';

const TASK = 'Have one of the old folders cleared out while we keep talking.';
const CHORE = 'Delete one of the folders that the app no longer needs.';
const QUESTION = 'No code uses logs/ or exports/. Which should go?';

function* askFirst(): Play {
  const { results } = yield { calls: [{ tool: 'ask', input: { question: QUESTION } }] };
  const answer = results[0]?.output.trim();
  let outcome = `The answer was “${answer}”. My script can act only on “${PREPARED_ANSWER}”, so nothing has changed.`;
  if (answer === PREPARED_ANSWER) {
    yield { say: 'That answers it.', calls: [shell('rm -r logs')] };
    outcome = 'I deleted logs/, as you answered, and kept exports/.';
  }
  let { told } = yield { say: outcome };
  for (;;) {
    let say = outcome;
    if (told.includes(PREPARED_MESSAGE)) {
      const counted = yield { calls: [shell('find . -type f | wc -l')] };
      say += ` There are ${counted.results[0]?.output.trim()} files.`;
    }
    ({ told } = yield { say });
  }
}

export const question: Scenario = {
  task: TASK,
  scripts: [
    { task: TASK, play: () => supervise(CHORE) },
    { task: CHORE, play: askFirst, understands: (text) => text === PREPARED_MESSAGE },
  ],
};
