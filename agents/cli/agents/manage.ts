import { fork } from 'node:child_process';
import { once } from 'node:events';
import { clip, oneLine } from '../../runtime/text.ts';
import { describeEvent, pageOf } from '../../runtime/transcript.ts';
import { billOf, openRequests, type AgentNode } from '../../runtime/tree.ts';
import { formatCost, formatTokens, tokensIn } from '../../runtime/usage.ts';
import { drawTree, printable, SCRIPTED_LABEL } from './draw.ts';
import { allLeftWorktrees, printLeftWorktrees, worktreesLeftBy } from './left-worktrees.ts';
import type { StartupMessage } from './run.ts';
import { controlOf, readRun, runIds, sendTo, type StoredRun } from './runs.ts';

const RECENT_RUNS = 10;

/** Starts this same command again in a process that has no terminal, and so outlives this one. */
export async function detach(json?: boolean): Promise<void> {
  const [, program = '', group = '', command = '', ...rest] = process.argv;
  const child = fork(program, [group, command, '--detached', ...rest], {
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const died = { error: 'The background process ended at once.\nRun it without --background to see why.' };
  const [startup] = (await Promise.race([
    once(child, 'message'),
    once(child, 'disconnect').then(() => [died]),
  ])) as [StartupMessage];
  if (child.connected) child.disconnect();
  child.unref();
  if ('error' in startup) throw new Error(startup.error);

  const { id, model, notes } = startup;
  for (const note of notes) console.error(printable(note));
  console.log(
    json
      ? JSON.stringify({ id, model })
      : `Run ${id} is in the background, on ${model}. See it with "lectern agents list".`,
  );
}

/** `3` is the agent at the top of run 3, and `3/scout` is one under it. */
async function locate(address: string): Promise<{ run: StoredRun; agent: string; named: boolean }> {
  const [id = '', named] = address.split('/');
  const run = await readRun(id);
  const ids = run.tree.map((node) => node.id);
  if (named && !ids.includes(named))
    throw new Error(`Run ${id} has no agent "${named}".\nChoose from ${ids.join(', ')}.`);
  return { run, agent: named || (ids[0] ?? ''), named: Boolean(named) };
}

function describeAgent({ id, control, tree }: StoredRun, node: AgentNode): string[] {
  const bill = billOf(tree, node);
  const figures = `${formatTokens(tokensIn(bill))} tokens, ${formatCost(bill)}`;
  const model = node.scripted ? `scripted model, est. ${figures}` : `${node.model}, ${figures}`;
  return [
    `${id}/${node.id}  ${node.status}  ${model}  ${clip(oneLine(node.task), 80)}`,
    // In full, since this is what the user decides on.
    ...(control ? openRequests(node) : []).flatMap((request) => [
      `  ${request.id} ${request.kind}: ${request.text}`,
      request.kind === 'question'
        ? `  lectern agents message ${id}/${node.id} ANSWER`
        : `  ${request.reason}\n  lectern agents decide ${id} ${request.id} allow|deny`,
    ]),
    ...(node.result ? [`  → ${clip(oneLine(node.result), 200)}`] : []),
  ];
}

export async function list({ all, json }: { all?: boolean; json?: boolean }): Promise<void> {
  const ids = runIds();
  const runs: StoredRun[] = [];
  for (const [index, id] of ids.entries()) {
    if (all || index >= ids.length - RECENT_RUNS || (await controlOf(id))) runs.push(await readRun(id));
  }
  if (json) {
    const summaries = runs.map(({ id, control, tree }) => ({
      id,
      alive: control !== undefined,
      agents: tree.map((node) => {
        const { entries, ...summary } = node;
        return { ...summary, requests: control ? openRequests(node) : [] };
      }),
    }));
    return console.log(JSON.stringify(summaries, null, 2));
  }
  const lines = runs.flatMap((run) => run.tree.flatMap((node) => describeAgent(run, node)));
  console.log(printable(lines.join('\n')) || 'There are no runs yet. Start one with "lectern agents run".');
  await printLeftWorktrees(allLeftWorktrees(runs));
}

export async function show(id: string, { expand }: { expand?: boolean }): Promise<void> {
  const { run } = await locate(id);
  console.log(drawTree(run.tree, process.stdout.columns ?? 120, expand).join('\n'));
  await printLeftWorktrees(worktreesLeftBy(run));
}

export async function transcript(
  address: string,
  flags: { since?: number; limit?: number; json?: boolean },
): Promise<void> {
  const { run, agent, named } = await locate(address);
  const scripted = run.tree.some((node) => node.scripted);
  if (scripted && !flags.json) console.log(SCRIPTED_LABEL);
  for (const event of pageOf(run.events, {
    agent: named ? agent : undefined,
    sinceSeq: flags.since,
    limit: flags.limit,
  })) {
    console.log(flags.json ? JSON.stringify(event) : printable(describeEvent(event, scripted)));
  }
}

export async function message(address: string, words: string[]): Promise<void> {
  const { run, agent } = await locate(address);
  await sendTo(run, { kind: 'message', agent, text: words.join(' ') });
  console.log(`Sent to ${agent}.`);
}

export async function decide(address: string, request: string, decision: 'allow' | 'deny'): Promise<void> {
  await sendTo((await locate(address)).run, { kind: 'decide', request, allow: decision === 'allow' });
  console.log(`${request} is ${decision === 'allow' ? 'allowed' : 'denied'}.`);
}

export async function interrupt(address: string): Promise<void> {
  const { run, agent } = await locate(address);
  await sendTo(run, { kind: 'interrupt', agent });
  console.log(`Interrupted ${agent} and every agent under it.`);
}

export async function stop(address: string): Promise<void> {
  const { run } = await locate(address);
  await sendTo(run, 'stop');
  console.log(`Run ${run.id} is ending.`);
}
