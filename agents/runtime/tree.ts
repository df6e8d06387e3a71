import type { AgentEvent, AgentRequest, AgentInfo, Outcome, Speaker, Usage } from './events.ts';
import { addUsage, NO_USAGE } from './usage.ts';

export interface CallEntry {
  kind: 'call';
  call: string;
  tool: string;
  summary: string;
  /** Absent while the call runs. */
  ok?: boolean;
  output?: string;
}

export interface RequestEntry {
  kind: 'request';
  request: AgentRequest;
  /** Absent while the request is open. */
  allow?: boolean;
  by?: Speaker;
}

export type Entry = { kind: 'text' | 'notice' | 'told' | 'message'; text: string } | CallEntry | RequestEntry;

export interface AgentNode extends AgentInfo {
  id: string;
  status: 'running' | 'waiting' | Outcome['status'];
  entries: Entry[];
  /** Its own, without its children's. */
  usage: Usage;
  context: number;
  result?: string;
  /** Where its worktree was made, if it was given one. */
  worktree?: string;
}

/** Every agent of a run, in the order that they started. Each names its parent. */
export type Tree = readonly AgentNode[];

/** The tree after one more event. The old tree is left as it was, so a view can compare the two. */
export function applyEvent(tree: Tree, event: AgentEvent): Tree {
  if (event.type !== 'started') {
    return tree.map((node) => (node.id === event.agent ? { ...node, ...change(node, event) } : node));
  }
  const { type, seq, at, agent, ...info } = event;
  return [...tree, { ...info, id: agent, status: 'running', entries: [], usage: NO_USAGE, context: 0 }];
}

export function treeOf(events: readonly AgentEvent[]): Tree {
  return events.reduce(applyEvent, []);
}

function change(node: AgentNode, event: Exclude<AgentEvent, { type: 'started' }>): Partial<AgentNode> {
  const { entries } = node;
  switch (event.type) {
    case 'isolated':
      return { worktree: event.worktree };
    case 'text': {
      const last = entries.at(-1);
      if (event.opens || last?.kind !== 'text')
        return { entries: [...entries, { kind: 'text', text: event.text }] };
      return { entries: entries.with(-1, { kind: 'text', text: last.text + event.text }) };
    }
    case 'notice':
    case 'told':
    case 'message':
      return { entries: [...entries, { kind: event.type, text: event.text }] };
    case 'call': {
      const { call, tool, summary } = event;
      return { entries: [...entries, { kind: 'call', call, tool, summary }] };
    }
    case 'result': {
      const { call, ok, output } = event;
      return {
        entries: entries.map((entry) =>
          entry.kind === 'call' && entry.call === call ? { ...entry, ok, output } : entry,
        ),
      };
    }
    case 'usage':
      return { usage: addUsage(node.usage, event.usage), context: event.context ?? node.context };
    case 'request':
      return { status: 'waiting', entries: [...entries, { kind: 'request', request: event.request }] };
    case 'decided': {
      const { request, allow, by } = event;
      const decided = entries.map((entry) =>
        entry.kind === 'request' && entry.request.id === request ? { ...entry, allow, by } : entry,
      );
      const freed = node.status === 'waiting' && !decided.some(isOpen);
      return { entries: decided, status: freed ? 'running' : node.status };
    }
    case 'resumed':
      return { status: 'running', result: undefined };
    case 'finished':
      return { status: event.status, result: event.result };
  }
}

function isOpen(entry: Entry): entry is RequestEntry {
  return entry.kind === 'request' && entry.allow === undefined;
}

export function isAtWork({ status }: AgentNode): boolean {
  return status === 'running' || status === 'waiting';
}

export function openRequests(node: AgentNode): AgentRequest[] {
  return node.entries.filter(isOpen).map(({ request }) => request);
}

/** The agents that `parent` started, or with no parent, those at the top. */
export function childrenOf(tree: Tree, parent?: AgentNode): AgentNode[] {
  return tree.filter((node) => node.parent === parent?.id);
}

/** What an agent and everything under it have used, or with no agent, the whole run. */
export function billOf(tree: Tree, node?: AgentNode): Usage {
  return childrenOf(tree, node)
    .map((child) => billOf(tree, child))
    .reduce(addUsage, node?.usage ?? NO_USAGE);
}

/** Where a request stands, as every view words it. */
export function describeDecision({ request, allow, by }: RequestEntry): string {
  if (allow === undefined) return 'waiting';
  if (!by) return 'unanswered';
  if (request.kind === 'question') return 'answered';
  return allow ? 'allowed' : 'denied';
}
