import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Plan } from '../../spike/spike.ts';

const SOURCES = { typed: 'Task', class: 'The class’s task', prepared: 'The prepared task' };

function describePlan(plan: Plan, agentCommand: string | undefined): string {
  const { project, worker } = plan;
  const own = 'repository' in project ? project : undefined;
  const approaches = plan.approaches.map(({ name, idea }) => (idea ? `${name}: ${idea}` : name));
  const rows = {
    Project: own ? `${join(own.repository, own.prefix)}, from HEAD` : 'the starter board',
    Agent: agentCommand ?? worker.name,
    One: approaches[0],
    Other: approaches[1],
    'Set-up': plan.setup ?? 'install what package.json asks for, if anything',
    Start: plan.start,
    Listen: plan.host === '127.0.0.1' ? 'on this machine only' : 'on the network, for anyone on it',
  };
  return [
    `${SOURCES[plan.source]}:\n\n  ${plan.task}\n`,
    ...Object.entries(rows).map(([name, value]) => `${name.padEnd(9)}${value}`),
    ...(own?.uncommitted
      ? ['\nYour uncommitted changes stay as they are. The agents will not see them.']
      : []),
    '',
  ].join('\n');
}

async function ask(question: string, signal: AbortSignal): Promise<string | undefined> {
  process.stderr.write(question);
  const lines = createInterface({ input: process.stdin, terminal: false, signal });
  const { value } = (await lines[Symbol.asyncIterator]().next()) as { value?: string };
  lines.close();
  signal.throwIfAborted();
  if (!process.stdin.isTTY) process.stderr.write('\n');
  return value?.trim();
}

/** Shows exactly what will run, and throws unless the person at this terminal agrees to it. */
export async function confirm(
  plan: Plan,
  flags: { yes?: boolean; agent?: string },
  signal: AbortSignal,
): Promise<void> {
  console.error(describePlan(plan, flags.agent));
  if (plan.source === 'class') {
    // A "y" can be typed ahead or piped in. A number that comes with the task cannot.
    const number = String(randomInt(100, 1000));
    console.error(
      'A student wrote this task, and the code that comes of it will run on this machine as you.',
    );
    if ((await ask(`Read it, then type ${number} to go ahead: `, signal)) === number) return;
    throw new Error(
      'The class’s task was not confirmed, so nothing was run.\nRun this again and type the number: --yes never covers text from the class.',
    );
  }
  if (flags.yes || /^y(es)?$/i.test((await ask('Go ahead? [y/N] ', signal)) ?? '')) return;
  throw new Error('The spike was not confirmed, so nothing was run.\nAnswer "y", or pass --yes.');
}
