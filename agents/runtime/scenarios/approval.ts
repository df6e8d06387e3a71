import type { ScriptInput, Play, ScriptedReply } from '../scripted.ts';
import { PREPARED_MESSAGE } from './names.ts';
import { shell, type Scenario } from './scenario.ts';

const TASK = 'Have the old files cleared out while we keep talking.';
const CHORE = 'Clear out files that the app no longer needs.';
const REMOVAL = { ...shell('rm -r logs exports'), mayFail: true };

interface ChildEvent {
  type: string;
  request?: { kind: string };
  result?: string;
}

function remarkOn({ type, request, result }: ChildEvent): string {
  if (request?.kind === 'question') return 'It has a question that only you can answer.';
  if (type === 'request') return 'It wants an approval. You did not ask for that, so I leave it to you.';
  return type === 'finished' ? `Its turn has ended: ${result}` : 'Noted.';
}

/** The main agent, which hands `chore` to a child in the background and remarks on its events. */
export function* supervise(chore: string): Play {
  yield { calls: [{ tool: 'spawn', input: { preset: 'implement', task: chore } }] };
  let say = 'It is at work in the background, and I am free.';
  for (;;) {
    const { told } = yield { say };
    const last = told.findLast((text) => text.startsWith('{"eventFrom"'));
    say = last ? remarkOn(JSON.parse(last) as ChildEvent) : 'I am still here.';
  }
}

function* clearOut(): Play {
  const unread: string[] = [];
  function* reply(next: ScriptedReply): Generator<ScriptedReply, ScriptInput['results'], ScriptInput> {
    const { results, told } = yield next;
    unread.push(...told);
    return results;
  }
  function* answer(messages: string[]): Generator<ScriptedReply, string, ScriptInput> {
    if (!messages.includes(PREPARED_MESSAGE)) return '';
    const [count] = yield* reply({ calls: [shell('find . -type f | wc -l')] });
    return ` There are ${count?.output.trim()} files.`;
  }

  yield* reply({
    say: 'Looking for files that no code uses.',
    calls: [shell('grep -rlE "logs|exports" src || echo unused')],
  });
  const meanwhile = yield* answer(unread.splice(0));
  let [removal] = yield* reply({ say: `Nothing reads logs/ or exports/.${meanwhile}`, calls: [REMOVAL] });
  for (;;) {
    let say = removal?.ok
      ? 'I deleted logs/ and exports/.'
      : 'I was not allowed to delete them, so nothing has changed.';
    const messages = unread.splice(0);
    if (!removal?.ok && messages.some((text) => text.includes('allowed after all'))) {
      unread.push(...messages.filter((text) => text === PREPARED_MESSAGE));
      [removal] = yield* reply({ say: 'Trying again.', calls: [REMOVAL] });
      continue;
    }
    say += yield* answer(messages);
    yield* reply({ say });
  }
}

export const approval: Scenario = {
  task: TASK,
  scripts: [
    { task: TASK, play: () => supervise(CHORE) },
    {
      task: CHORE,
      play: clearOut,
      understands: (text) => text === PREPARED_MESSAGE || text.includes('allowed after all'),
      objection: (action) =>
        action.includes('rm -r') ? 'exports/ may hold the only copy of last term’s bookings.' : undefined,
    },
  ],
};
