import type { AgentRequest } from './events.ts';
import { clip } from './text.ts';
import { childrenOf, isAtWork, type AgentNode, type CallEntry, type Entry, type Tree } from './tree.ts';
import { addUsage } from './usage.ts';

/** The bounds of an excerpt, in agents, entries of the whole tree, and characters. */
export const EXCERPT = { agents: 16, entries: 64, name: 80, text: 400, request: 1000 } as const;

/** Each agent takes a line for its heading and one for its footer. */
const LINES_FOR_AN_AGENT = 2;
/** How many lines an agent that is busy gets for each line of the others. */
const BUSY_SHARE = 3;

/** The child that a call started, if it started one. */
export function childOf(tree: Tree, entry: Entry): AgentNode | undefined {
  return entry.kind === 'call' ? tree.find(({ call }) => call === entry.call) : undefined;
}

/**
 * Drops the older entries until the tree fits in so many lines of `columns` characters. The agents that are
 * busy keep the most, a failed call or a message to an agent outlasts its neighbours, and the calls that
 * started children always stay.
 */
export function fit(tree: Tree, lines: number, columns = Infinity): Tree {
  const candidates = tree.flatMap((node) => {
    const busy = isBusy(tree, node);
    const newestFirst = node.entries.filter((entry) => !childOf(tree, entry)).toReversed();
    return newestFirst.map((entry, age) => ({ entry, rank: rankOf(entry, age, busy) }));
  });

  let left = lines - tree.length * LINES_FOR_AN_AGENT;
  const kept = new Set<Entry>();
  for (const { entry } of candidates.toSorted((a, b) => a.rank - b.rank)) {
    left -= linesOf(entry, columns);
    if (left < 0 && kept.size > 0) break;
    kept.add(entry);
  }
  return tree.map((node) => ({
    ...node,
    entries: node.entries.filter((entry) => kept.has(entry) || childOf(tree, entry)),
  }));
}

/** The agent is at work itself, not waiting for a child. Once all have finished, the top one counts as busy. */
export function isBusy(tree: Tree, node: AgentNode): boolean {
  if (!tree.some(isAtWork)) return !node.parent;
  const waitsForChild = childrenOf(tree, node).some((child) => isAtWork(child) && !child.background);
  return isAtWork(node) && !waitsForChild;
}

/** Entries of lower rank are kept first. `age` is 0 for an agent's latest entry. */
function rankOf(entry: Entry, age: number, busy: boolean): number {
  if (busy) return age / BUSY_SHARE - 1;
  if (isNotable(entry)) return age / BUSY_SHARE - 0.5;
  return age;
}

export function hasFailed(entry: Entry): entry is CallEntry & { ok: false } {
  return entry.kind === 'call' && entry.ok === false;
}

/** What a viewer must not miss: a message to the agent, or a call that failed. */
export function isNotable(entry: Entry): boolean {
  return entry.kind === 'told' || hasFailed(entry);
}

function linesOf(entry: Entry, columns: number): number {
  const wrapped = (line: string): number => Math.max(1, Math.ceil(line.length / columns));
  if ('text' in entry)
    return entry.text
      .trim()
      .split('\n')
      .reduce((sum, line) => sum + wrapped(line), 0);
  // A failed call has the first line of its reason below it.
  return hasFailed(entry) ? 1 + wrapped(entry.output?.split('\n')[0] ?? '') : 1;
}

/** A tree within fixed bounds, to be sent elsewhere. Its bills still add up to the whole run's. */
export function excerpt(whole: Tree, entries: number = EXCERPT.entries): Tree {
  let tree = whole;
  while (tree.length > EXCERPT.agents) tree = withoutOneLeaf(tree);
  const short = tree.map(({ result, worktree, ...node }) => ({
    ...node,
    name: clip(node.name, EXCERPT.name),
    model: clip(node.model, EXCERPT.name),
    task: clip(node.task, EXCERPT.text),
    entries: node.entries.map(shorten),
  }));
  return fit(short, entries + short.length);
}

/** Drops an agent that has no children, a finished one if possible. Its usage moves to its parent. */
function withoutOneLeaf(tree: Tree): Tree {
  const parents = new Set(tree.map(({ parent }) => parent));
  const leaves = tree.filter(({ id, parent }) => parent && !parents.has(id));
  const dropped = leaves.find((leaf) => !isAtWork(leaf)) ?? leaves.at(-1) ?? tree.at(-1);
  return tree
    .filter((node) => node !== dropped)
    .map((node) =>
      node.id === dropped?.parent ? { ...node, usage: addUsage(node.usage, dropped.usage) } : node,
    );
}

function shorten(entry: Entry): Entry {
  if (entry.kind === 'request') return { ...entry, request: shortenRequest(entry.request) };
  if (entry.kind !== 'call') {
    // Prose keeps its end, since that is where new words appear.
    const { text } = entry;
    return {
      ...entry,
      text: text.length > EXCERPT.text ? `…${text.slice(1 - EXCERPT.text).toWellFormed()}` : text,
    };
  }
  return {
    ...entry,
    tool: clip(entry.tool, EXCERPT.name),
    summary: clip(entry.summary, EXCERPT.text),
    output: entry.output && clip(entry.output, EXCERPT.text),
  };
}

function shortenRequest(request: AgentRequest): AgentRequest {
  return {
    ...request,
    text: clip(request.text, EXCERPT.request),
    reason: clip(request.reason, EXCERPT.text),
  };
}
