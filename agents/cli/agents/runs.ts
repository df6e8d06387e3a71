import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AgentEvent, Order } from '../../runtime/events.ts';
import { MOST_IN_BACKGROUND } from '../../runtime/limits.ts';
import { stateFolder } from '../../runtime/node/environment.ts';
import { isAtWork, treeOf, type Tree } from '../../runtime/tree.ts';

const TIMEOUT_MS = 10_000;
export const PONG = 'lectern agents';

/** How to reach the process of a run that is alive. Only its owner can read this. */
export interface Control {
  pid: number;
  port: number;
  token: string;
  background: boolean;
}

export interface StoredRun {
  id: string;
  events: AgentEvent[];
  tree: Tree;
  /** Absent once its process has ended. */
  control?: Control;
}

/** Runs are kept for the user, not the project, so that any terminal can find them. */
export function runsFolder(): string {
  const folder = stateFolder('agents');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

export const eventsFile = (id: string): string => join(runsFolder(), id, 'events.jsonl');
export const controlFile = (id: string): string => join(runsFolder(), id, 'control.json');

/** Runs are numbered from 1. Oldest first. */
export function runIds(): string[] {
  return readdirSync(runsFolder())
    .filter((name) => /^\d+$/.test(name))
    .toSorted((a, b) => Number(a) - Number(b));
}

function call({ port, token }: Control, order: Order | 'ping' | 'stop'): Promise<Response> {
  return fetch(`http://127.0.0.1:${port}/`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(order),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

export async function controlOf(id: string): Promise<Control | undefined> {
  try {
    const control = JSON.parse(readFileSync(controlFile(id), 'utf8')) as Control;
    // A killed process leaves its file behind. Signal 0 only asks whether some process has that id, and
    // since ids are used again, the run must also answer.
    process.kill(control.pid, 0);
    return (await (await call(control, 'ping')).text()) === PONG ? control : undefined;
  } catch {
    return undefined;
  }
}

export async function readRun(id: string): Promise<StoredRun> {
  if (!runIds().includes(id))
    throw new Error(`There is no run "${id}".\nSee them with "lectern agents list".`);
  const control = await controlOf(id);
  // What follows the last line break is still being written.
  const lines = existsSync(eventsFile(id))
    ? readFileSync(eventsFile(id), 'utf8').split('\n').slice(0, -1)
    : [];
  const events = lines.map((line) => JSON.parse(line) as AgentEvent);
  const lost = { status: 'failed', result: 'Its process ended without warning.' } as const;
  const tree = treeOf(events).map((node) => (!control && isAtWork(node) ? { ...node, ...lost } : node));
  return { id, events, tree, control };
}

export async function checkBackgroundLimit(): Promise<void> {
  let atWork = 0;
  for (const id of runIds()) {
    if ((await controlOf(id))?.background && (await readRun(id)).tree.some(isAtWork)) atWork++;
  }
  if (atWork < MOST_IN_BACKGROUND) return;
  throw new Error(
    `${MOST_IN_BACKGROUND} background runs are already at work, which is the most.\nWait for one, or end one with "lectern agents stop".`,
  );
}

/** Passes an order to a run's process. */
export async function sendTo({ id, control }: StoredRun, order: Order | 'stop'): Promise<void> {
  const ended = new Error(
    `Run ${id} has ended.\nRead it with "lectern agents transcript ${id}", or start another.`,
  );
  if (!control) throw ended;
  const response = await call(control, order).catch(() => Promise.reject(ended));
  if (!response.ok) throw new Error(await response.text());
}
